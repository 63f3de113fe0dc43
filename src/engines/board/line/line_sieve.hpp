// Game lengths below a thin shape, with no table: only each row's shadow is kept, and the scores stream past.
//
// A line is the positions that differ in their last row alone. At most one of them is P, so a line is solved
// in a few passes over whole vectors. Each first row is one stage of a pipeline, and all share its shadow.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engines/board/line/row_stream.hpp"
#include "runtime/budget.hpp"

namespace chomp {

using LineScore = std::uint16_t;

struct LinePlan {
  std::string task;
  Rows shape;  ///< Two rows get an empty third.
  unsigned threads = 1;
  Estimate estimate;
};

/// Nothing if the shape does not suit. Messages call it by `name`.
std::optional<LinePlan> plan_lines(const Position& shape, const std::string& name, const Budget& budget,
                                   unsigned most_threads);

/// Is given each run of scores once, in no set order. `thread` is less than the plan's number.
using ScoreVisit = std::function<void(unsigned thread, std::uint64_t first_rank, std::span<const LineScore>)>;

/// The `known` positions, which must be P and lie below the shape, count as lost in 0. Throws LimitError if
/// the plan is refused. `visit_loss` gets the P-positions too, on any thread.
void sieve_lines(const LinePlan& plan, std::span<const Rows> known, const ScoreVisit& visit,
                 const Budget& budget, const RowStream::Visit& visit_loss = nullptr);

/// The same on the calling thread alone, in order of rank, until `visit` returns false.
void sieve_lines_in_order(
    const LinePlan& plan, std::span<const Rows> known,
    const std::function<bool(std::uint64_t first_rank, std::span<const LineScore>)>& visit);

std::unique_ptr<RowStream> length_stream(const LinePlan& plan, std::span<const Rows> known,
                                         RowStream::Visit visit, const Budget& budget);

}  // namespace chomp
