// The openings of a box that is too large to solve. One solve of a hook settles one bite on every board that
// it spans, and on their transposes.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "questions/openings/openings.hpp"

namespace chomp {

class PartialOpenings {
 public:
  /// A bite that is settled on every board within a box.
  struct SearchedHook {
    Box box;
    std::vector<Box> wins;
  };

  /// Solves ever thicker hooks, and ever larger boxes within this one, until the time limit or for a minute.
  /// Throws LimitError only if the box has too many boards.
  static Planned<PartialOpenings> plan(Solver& solver, Box box, const Budget& budget);

  /// Holds each opening that a hook gave against the rules, two bites deep, and returns how many there are.
  /// Throws Error if one fails.
  std::size_t check(Solver& solver, const Budget& budget) const;

  /// Those that are known, in order.
  [[nodiscard]] std::vector<Cell> of(Box board) const;
  [[nodiscard]] bool is_complete(Box board) const;

  /// By their bites, none of which has a row past its column.
  [[nodiscard]] const std::map<Bite, SearchedHook>& hooks() const { return hooks_; }
  /// The largest that were solved whole, lying flat.
  [[nodiscard]] std::vector<Box> boxes() const;

 private:
  class Search;

  /// Null unless a solved box holds the flat board.
  [[nodiscard]] const Openings* box_holding(Box flat) const;

  std::map<Box, Openings> boxes_;  // None holds another, so more rows go with fewer columns.
  std::map<Bite, SearchedHook> hooks_;
  std::map<Box, std::set<Bite>> wins_;  // From hooks, by the flat board.
};

}  // namespace chomp
