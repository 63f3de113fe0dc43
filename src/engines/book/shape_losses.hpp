// The P-positions below a shape, with a bit for every position, and the steps between positions by their
// ranks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/bits/word.hpp"
#include "rules/ranking.hpp"
#include "runtime/pages.hpp"

namespace chomp {

/// Only the empty board comes before it.
inline constexpr std::uint64_t kPoisonRank = 1;

class RankSet {
 public:
  explicit RankSet(std::uint64_t ranks) : pages_(((ranks / kWordBits) + 1) * sizeof(Word)) {}

  [[nodiscard]] bool has(std::uint64_t rank) const {
    return ((pages_.as<Word>()[rank / kWordBits] >> (rank % kWordBits)) & 1) != 0;
  }
  void add(std::uint64_t rank) { pages_.as<Word>()[rank / kWordBits] |= Word{1} << (rank % kWordBits); }

 private:
  Pages pages_;
};

/// Rows are padded with zeros to the shape's height.
class ShapeLosses {
 public:
  /// With no P-position yet.
  explicit ShapeLosses(const Position& shape);
  void add(std::span<const int> rows) { losses_.add(ranking_.rank(rows)); }

  [[nodiscard]] const Ranking& ranking() const { return ranking_; }
  [[nodiscard]] bool is_p(std::uint64_t rank) const { return losses_.has(rank); }
  [[nodiscard]] Rows rows_of(std::uint64_t rank) const;
  /// The rank of the transpose, if that lies below the shape too.
  [[nodiscard]] std::optional<std::uint64_t> mirror_of(const Rows& rows) const;

  /// As Ranking::before().
  [[nodiscard]] std::uint64_t before(Level row, int length) const {
    return before_[row_starts_[row] + static_cast<std::size_t>(length)];
  }

  /// Calls visit(rank) for each position below the shape that has a bite to this one. It fills part of the
  /// notch beside a run of equal rows.
  template <typename Visit>
  void for_each_parent(const Rows& rows, std::uint64_t rank, const Visit& visit) const {
    for (Level top = 0, end = 0; top < rows.size(); top = end) {
      while (end < rows.size() && rows[end] == rows[top]) ++end;
      fill_notch({.end = end, .length = rows[top]}, top, top > 0 ? rows[top - 1] : ranking_.cap(0), rank,
                 visit);
    }
  }

 private:
  struct Run {
    Level end = 0;
    int length = 0;
  };

  template <typename Visit>
  void fill_notch(Run run, Level row, int longest, std::uint64_t rank, const Visit& visit) const {
    longest = std::min(longest, ranking_.cap(row));
    for (int length = run.length + 1; length <= longest; ++length) {
      const std::uint64_t parent = rank + before(row, length) - before(row, run.length);
      visit(parent);
      if (row + 1 < run.end) fill_notch(run, row + 1, length, parent, visit);
    }
  }

  Ranking ranking_;
  // The ranking's own terms, in one array, where they are quicker to read.
  std::vector<std::uint64_t> before_;
  std::vector<std::size_t> row_starts_;
  RankSet losses_;
};

}  // namespace chomp
