// JSON is written as it comes, since building a document first would cost more than a look-up does.
#include "write/formats/json.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "read/json_value.hpp"
#include "write/formats/all.hpp"

namespace chomp {
namespace {

class JsonTree : public Tree {
 public:
  explicit JsonTree(Output& out) : out_(out) {}

  void open_object() override { open('{'); }
  void close_object() override { close('}'); }
  void open_list() override { open('['); }
  void close_list() override { close(']'); }
  void key(std::string_view name) override {
    open('"');
    out_.write(name);
    out_.write("\":");
  }
  void null() override { start_value().write("null"); }
  void boolean(bool value) override { start_value().write(value ? "true" : "false"); }
  void integer(std::int64_t value) override { start_value().number(value); }
  void count(std::uint64_t value) override { start_value().number(value); }
  void real(double value) override { start_value().write(json_number(value)); }
  void text(std::string_view value) override {
    if (!std::ranges::all_of(value, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
      start_value().write(json_string(value));
      return;
    }
    open('"');
    out_.write(value);
    close('"');
  }
  void message(const Message& value) override {
    out_.speller == nullptr ? text(value) : text(out_.speller(value));
  }
  void integers(std::span<const std::int64_t> values) override { write_integers(values); }
  void integers(std::span<const int> values) override { write_integers(values); }

 protected:
  /// The next value will have no comma before it.
  void restart() { needs_comma_ = false; }

 private:
  Output& start_value() {
    if (std::exchange(needs_comma_, true)) out_.put(',');
    return out_;
  }
  void open(char sign) {
    start_value().put(sign);
    restart();
  }
  void close(char sign) {
    out_.put(sign);
    needs_comma_ = true;
  }
  template <typename Number>
  void write_integers(std::span<const Number> values) {
    open('[');
    out_.numbers(values, ",");
    close(']');
  }

  Output& out_;
  bool needs_comma_ = false;
};

/// Writes each outermost field apart.
class CellTree final : public JsonTree {
 public:
  explicit CellTree(Output& cell) : JsonTree(cell), cell_(cell) {}

  void open_object() override {
    ++depth_;
    JsonTree::open_object();
  }
  void close_object() override {
    --depth_;
    JsonTree::close_object();
  }
  void key(std::string_view name) override {
    if (depth_ > 0) {
      JsonTree::key(name);
      return;
    }
    end_cell();
    cells_.emplace_back(name, "");
  }
  void null() override {
    if (is_nested()) JsonTree::null();
  }
  void text(std::string_view value) override {
    if (is_nested()) {
      JsonTree::text(value);
    } else {
      cell_.write(value);
    }
  }

  std::vector<std::pair<std::string, std::string>> finish() {
    end_cell();
    return std::move(cells_);
  }

 private:
  [[nodiscard]] bool is_nested() const { return !cell_.text().empty(); }
  void end_cell() {
    if (!cells_.empty()) cells_.back().second = cell_.text();
    cell_.clear();
    restart();
  }

  Output& cell_;
  int depth_ = 0;
  std::vector<std::pair<std::string, std::string>> cells_;
};

void write_json_line(const Reply& reply, Output& out) {
  write_json(reply.fields, out);
  out.put('\n');
}

}  // namespace

void write_json(const std::function<void(Tree&)>& fields, Output& out) {
  JsonTree tree(out);
  tree.object([&] { fields(tree); });
}

std::string json_text(const std::function<void(Tree&)>& fields) {
  Output out;
  write_json(fields, out);
  return std::string(out.text());
}

std::vector<std::pair<std::string, std::string>> fields_as_cells(const std::function<void(Tree&)>& fields) {
  Output cell;
  CellTree tree(cell);
  fields(tree);
  return tree.finish();
}

Format json_format() {
  return {.name = "json",
          .media_type = "application/json",
          .face = Format::Face::kFields,
          .write = write_json_line,
          .write_item = [](const Reply& reply, Output& out) { write_json(reply.fields, out); },
          .write_opening = [](const Columns& /*columns*/, Output& out) { out.write("[\n"); },
          .separator = ",\n",
          .closing = "\n]\n"};
}

Format json_lines_format() {
  return {.name = "jsonl",
          .media_type = "application/jsonl",
          .face = Format::Face::kFields,
          .write = write_json_line,
          .write_item = write_json_line};
}

}  // namespace chomp
