// Where a stream goes.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <variant>
#include <vector>

#include "rules/ranking.hpp"

namespace chomp {

/// The scores of positions with consecutive numbers; see rules/score.hpp. A number is a rank, unless the
/// engine has renumbered. Number 0 is the empty board, and its score means nothing.
struct Run {
  unsigned thread = 0;
  std::uint64_t first = 0;
  std::variant<std::span<const std::uint8_t>, std::span<const std::uint16_t>> scores;
};

/// Numbers that may leave gaps. Those of boards rise with the ranks. A gap has the score 0.
struct Numbering {
  std::function<std::uint64_t(const Rows&)> number_of;
  std::function<Rows(std::uint64_t)> rows_at;
};

/// In a sorted stream, `run` and `loss` return false to stop it.
struct Sink {
  std::function<bool(const Run&)> run;
  /// Gets a P-position, whose rows are padded with zeros, and its length, which may be 0 for outcomes.
  std::function<bool(unsigned thread, const Rows& rows, int length)> loss;
  /// Is called before the first run, if its numbers are no ranks.
  std::function<void(Numbering)> renumber;
};

/// What a stream of a bound on cells has found for exactly 1, 2, ... cells. It is empty for other sets, and
/// for a sorted stream.
struct CellTotals {
  std::vector<std::uint64_t> losses;
  /// With lengths: the longest game, and the rank of the first position that has it.
  std::vector<std::pair<int, std::uint64_t>> longest;
};

/// Solves a set into the sink.
using Streamer = std::function<CellTotals(const Sink&)>;

}  // namespace chomp
