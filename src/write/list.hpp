#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "questions/sets/set_question.hpp"
#include "write/words.hpp"

namespace chomp {

/// Writes the positions of a list as they come. A list runs to millions of lines, so one Reply serves them
/// all.
class ListWriter {
 public:
  ListWriter(const SetQuestion& question, const Format& format, const ReplyStyle& style, Output& out);

  void write(const ListedPosition& position, Measures measures);
  void finish();

 private:
  [[nodiscard]] Solid solid(const Solid& solved) const;
  void write_text(Output& out) const;
  void write_fields(Tree& tree) const;
  void write_row(RowWriter& rows);
  void write_haskell();
  void write_heading();
  void write_terms();

  const SetQuestion& question_;
  const Format& format_;
  Output& out_;
  std::optional<Solid> solved_;  // Past two sides: the set without its sides of 1.
  std::string known_;
  Series series_;
  const ListedPosition* position_ = nullptr;
  Measures measures_;
  Reply item_{.text = [this](Output& out) { write_text(out); },
              .fields = [this](Tree& tree) { write_fields(tree); },
              .rows = [this](RowWriter& rows) { write_row(rows); }};
  Output cell_;
  std::uint64_t terms_ = 0;
};

}  // namespace chomp
