// A reply has three faces, and each format writes one of them. So a command knows no format, and a format no
// command.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "write/output.hpp"
#include "write/tree.hpp"

namespace chomp {

/// Takes the rows of a table.
class RowWriter {
 public:
  virtual ~RowWriter() = default;
  virtual void write_row(std::span<const std::string_view> cells) = 0;
  void row(std::initializer_list<std::string_view> cells) { write_row({cells.begin(), cells.size()}); }
};

using Columns = std::vector<std::string_view>;

/// Its functions may refer to the caller's objects, so write it at once.
struct Reply {
  /// For people.
  std::function<void(Output&)> text;
  /// For programs: the fields of one object.
  std::function<void(Tree&)> fields;
  /// For spreadsheets. With no `rows`, the fields are one row under their keys.
  Columns columns;
  std::function<void(RowWriter&)> rows;
};

struct Format {
  /// kOwn is for a format that one command writes by itself, such as a picture. It has a name and a media
  /// type alone.
  enum class Face : std::uint8_t { kText, kFields, kRows, kOwn };

  std::string_view name;
  std::string_view media_type;
  Face face = Face::kOwn;
  void (*write)(const Reply&, Output&) = nullptr;
  // A series of replies is the opening, the items with separators between them, and the closing.
  void (*write_item)(const Reply&, Output&) = nullptr;
  void (*write_opening)(const Columns&, Output&) = nullptr;
  std::string_view separator;
  std::string_view closing;
};

std::span<const Format> all_formats();
/// There must be one of that name.
const Format& format_named(std::string_view name);

/// Writes replies one after the other. Nothing is written before the first, so that a refusal leaves no
/// trace.
class Series {
 public:
  Series(const Format& format, Columns columns, Output& out)
      : format_(format), columns_(std::move(columns)), out_(out) {}

  void add(const Reply& reply) {
    start_item();
    format_.write_item(reply, out_);
  }
  /// What the format's write_item() has written elsewhere.
  void add_written(std::string_view item) {
    start_item();
    out_.write(item);
  }
  void finish();

 private:
  void start_item();

  const Format& format_;
  Columns columns_;
  Output& out_;
  bool has_started_ = false;
};

}  // namespace chomp
