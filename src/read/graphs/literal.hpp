// Lists, tuples, sets and dictionaries, as Python, Sage, JSON and Mathematica print them.
#pragma once

#include <string>
#include <vector>

#include "read/graphs/name_row.hpp"

namespace chomp {

struct Literal {
  const Line* line = nullptr;
  /// 0 for a name or a number.
  char bracket = 0;
  std::string text;
  /// Of a dictionary, the keys and the values in turn.
  std::vector<Literal> items;
  bool is_dictionary = false;

  [[nodiscard]] bool is_group() const { return bracket != 0; }
  /// A group can be a name too: "(0, 1)".
  [[nodiscard]] std::string name() const;
  /// Null if there is none.
  [[nodiscard]] const Literal* member(std::string_view key) const;
};

/// The values of the lines, in order. A call such as Graph([...]) stands for its arguments, and "edges =" is
/// passed over. Throws InputError, naming the line.
std::vector<Literal> parse_literals(Lines lines);

}  // namespace chomp
