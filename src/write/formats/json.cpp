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

class JsonTree final : public Tree {
 public:
  explicit JsonTree(Output& out) : out_(out) {}

  void open_object() override { open('{'); }
  void close_object() override { close('}'); }
  void open_list() override { open('['); }
  void close_list() override { close(']'); }
  void key(std::string_view name) override { write_quoted(name, true); }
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
    write_quoted(value, false);
  }
  void message(const Message& value) override {
    out_.speller == nullptr ? text(value) : text(out_.speller(value));
  }
  void integers(std::span<const std::int64_t> values) override { write_integers(values); }
  void integers(std::span<const int> values) override { write_integers(values); }

 private:
  Output& start_value() {
    if (std::exchange(needs_comma_, true)) out_.put(',');
    return out_;
  }
  /// Words are short, and one look for room serves all their signs.
  [[gnu::always_inline]] void write_quoted(std::string_view word, bool is_key) {
    const bool has_comma = std::exchange(needs_comma_, !is_key);
    out_.write_by(word.size() + 4, [=](char* end) {
      *end = ',';
      end += has_comma ? 1 : 0;
      *end++ = '"';
      end = std::ranges::copy(word, end).out;
      *end++ = '"';
      *end = ':';
      return end + (is_key ? 1 : 0);
    });
  }
  void open(char sign) {
    start_value().put(sign);
    needs_comma_ = false;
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

void write_json(const std::function<void(Tree&)>& fields, Output& out) {
  JsonTree tree(out);
  tree.object([&] { fields(tree); });
}

void write_json_line(const Reply& reply, Output& out) {
  write_json(reply.fields, out);
  out.put('\n');
}

}  // namespace

std::string json_text(const std::function<void(Tree&)>& fields) {
  Output out;
  write_json(fields, out);
  return std::string(out.text());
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
