#include "engines/board/three_rows/three_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numbers>

#include "chomp/error.hpp"
#include "planner/costs.hpp"
#include "runtime/quantities.hpp"
#include "store/work.hpp"

namespace chomp {
namespace {

/// A column hands its bands to the next in runs of this many. It keeps the last run to its end, so that the
/// next column reads no word of the diagonal that it may still write.
constexpr std::size_t kRun = 128;
constexpr int kColumnsBetweenSlides = 8;
/// Shorter columns have too few runs to share.
constexpr int kColumnsPerThread = 12'000;

std::size_t at(int index) { return static_cast<std::size_t>(index); }

/// Only a band that reaches down to the second row can see a row end, or come to repeat.
bool nears_end(const Band& band, int second) { return band.low - 64 <= second; }

unsigned threads_for(std::int64_t columns, const Budget& budget) {
  return static_cast<unsigned>(std::clamp<std::int64_t>(columns / kColumnsPerThread, 1, budget.threads()));
}

/// The steps up to a second row. A third row c is observed to be live from b = c to about b = c * sqrt(2).
double steps_to(std::int64_t second, std::int64_t last_third) {
  const double b =
      std::min(static_cast<double>(second), std::numbers::sqrt2 * static_cast<double>(last_third));
  const double past_last = std::max(0.0, b - static_cast<double>(last_third));
  return ((b * b * (1 - (1 / std::numbers::sqrt2))) - (past_last * past_last)) / 2;
}

[[noreturn]] void leave_band(int second) {
  throw LimitError(fmt::format(
      "with a second row of {}, the three-row recurrence leaves the band that it keeps in memory", second));
}

}  // namespace

Estimate estimate_three_rows(std::int64_t solved, std::int64_t last_second, std::int64_t last_third,
                             const Budget& budget) {
  constexpr double kBytesPerColumn = 100;
  const std::int64_t columns = std::min(last_second, three_row_horizon(last_third)) + 1;
  const double steps = std::max(0.0, steps_to(last_second, last_third) - steps_to(solved, last_third));
  return {.method = "three-row recurrence",
          .positions = steps,
          .memory_bytes = static_cast<double>(columns) * kBytesPerColumn,
          .seconds = (steps * cost::three_rows::kStep / threads_for(columns, budget)) +
                     (static_cast<double>(columns) * cost::three_rows::kColumn)};
}

std::optional<Message> three_row_refusal(const std::string& task, std::int64_t last_third,
                                         const Estimate& estimate, const Budget& budget) {
  if (last_third <= kMaxThreeRowColumns) return budget.refusal("the " + task, estimate);
  return fmt::format(
      "the {} are past the three-row recurrence, which takes a third row of at most {}; they would need {} "
      "and about {}",
      task, kMaxThreeRowColumns, describe_bytes(estimate.memory_bytes), describe_seconds(estimate.seconds));
}

ThreeRows::ThreeRows(ThreeRowState state) : state_(std::move(state)) {
  make_room(state_.columns);
  for (int second = 0; second < state_.columns; ++second) add_to_diagonal(state_.diagonal[at(second)]);
}

void ThreeRows::make_room(int last_second) {
  const std::size_t thirds = at(std::min(last_second, last_third_)) + 1;
  state_.bands.resize((thirds + Band::kRows - 1) / Band::kRows);
  latest_.resize(thirds);
  starts_.reserve(thirds);
  last_second_ = last_second;
  state_.diagonal.resize(thirds);
  state_.endings.resize(at(last_second) + 1, ThreeRowState::kNoEnding);
  diagonal_.reserve(first_row_bound(last_second));
  if (has_every_third())
    state_.counts.resize(((at(first_row_bound(last_second)) / 64) + 1) * ThreeRowState::kCountBits);
}

void ThreeRows::solve_to(int last_second, const Budget& budget, const std::string& task, const Save& save) {
  const int start = state_.columns;
  if (last_second < start) return;
  SaveTimer timer(std::chrono::seconds(5), SaveTimer::Seconds::max());
  if (save) timer.save([&] { save(state_); });  // A file that cannot be written is reported before the work.
  make_room(last_second);
  const unsigned threads = threads_for(last_second, budget);
  Pipeline pipeline(start, last_second + 1, threads);
  const auto steps = [&](int second) { return static_cast<std::uint64_t>(steps_to(second, last_third_)); };
  const auto save_new = [&] {
    if (save && state_.columns > start && !pipeline.is_broken()) timer.save([&] { save(state_); });
  };
  try {
    Team::run(budget, threads, task, steps(last_second + 1) - steps(start), [&](Team& team) {
      LengthSet column;
      column.reserve(first_row_bound(last_second));
      pipeline.work(team, [&](const Pipeline::Stage& stage) {
        stage.await(1);
        if (save && timer.is_due()) {
          stage.await_end();
          save_new();
        }
        solve_column(stage, column);
        team.add_progress(steps(stage.number() + 1) - steps(stage.number()));
      });
    });
  } catch (const Error&) {
    save_new();
    throw;
  }
  save_new();
}

void ThreeRows::solve_column(const Pipeline::Stage& stage, LengthSet& column) {
  const int second = stage.number();
  settle_rows(stage);
  column.reset_to_less_than(std::max(second, 1), first_row_bound(second));
  state_.periodic.mark_first_rows(second, column);

  ColumnSweep sweep{.second = second, .column = &column, .diagonal = &diagonal_, .closed_to = second};
  const std::span<Band> bands = state_.bands;
  std::size_t next = at(state_.first_live) / Band::kRows;
  const auto solve_up_to = [&](std::size_t end) {
    if (next >= end) return;
    if (second % kColumnsBetweenSlides == 0) {
      for (Band& band : bands.subspan(next, end - next)) band.slide(second, diagonal_);
    }
    const bool note_all = second == last_second_;
    for (; next < end && (note_all || bands[next].live == 0 || nears_end(bands[next], second)); ++next)
      sweep_and_note(next, sweep);
    if (!sweep_bands(bands.subspan(next, end - next), sweep)) leave_band(second);
    next = end;
  };
  const std::size_t last = at(std::min(second, last_third_)) / Band::kRows;
  while (next + (2 * kRun) <= last) {
    stage.await(static_cast<int>(next + kRun));
    solve_up_to(next + kRun);
    stage.reach(static_cast<int>(next));
  }
  stage.await_end();
  solve_up_to(last);
  if (second <= last_third_) {
    add_third_row(second);
  } else {
    bands[last].slide(second, diagonal_);
  }
  sweep_and_note(last, sweep);
  if (second <= last_third_) {
    // The bands take the diagonal below their windows as final.
    if (latest_[at(second)] < diagonal_end_ - 32) leave_band(second);
    add_to_diagonal(state_.diagonal[at(second)] = latest_[at(second)]);
  }

  if (second > 0 && (column.window(second) & 1) != 0 &&
      state_.endings[at(second)] == ThreeRowState::kNoEnding)
    leave_band(second);
  if (has_every_third()) {
    count_column(second, column);
  } else if (second >= last_third_ && !is_all_settled()) {
    history_.push_back(latest_.back());
  }
  state_.columns = second + 1;
}

void ThreeRows::sweep_and_note(std::size_t index, ColumnSweep& sweep) {
  Band& band = state_.bands[index];
  const Band before = band;
  if (!sweep_bands({&band, 1}, sweep)) leave_band(sweep.second);
  for (std::size_t row = 0; row < Band::kRows; ++row) {
    if (!band.is_live(row)) continue;
    const std::uint64_t lower = band.below[row] ^ before.below[row];
    const int first = lower != 0 ? band.low - 64 + std::countr_zero(lower)
                                 : band.high + std::countr_zero(band.above[row] ^ before.above[row]);
    const std::size_t third = (index * Band::kRows) + row;
    latest_[third] = first;
    if (nears_end(band, sweep.second)) starts_.note(first, sweep.second, static_cast<int>(third));
    // From now on the second row can always be cut to this length.
    if (first == sweep.second) {
      band.retire(row);
      state_.endings[at(first)] = static_cast<int>(third);
    }
  }
}

void ThreeRows::add_third_row(int third) {
  Band& band = state_.bands[at(third) / Band::kRows];
  const std::size_t row = at(third) % Band::kRows;
  if (row == 0) {
    band.low = band.high = diagonal_end_ + Band::kRows;
    for (std::size_t later = 0; later < Band::kRows; ++later) band.retire(later);
  }
  if (diagonal_end_ > band.high + 64) leave_band(third);
  band.below[row] = diagonal_.window(band.low - 64);
  band.above[row] = diagonal_.window(band.high);
  band.live |= 1U << row;
}

void ThreeRows::settle_rows(const Pipeline::Stage& stage) {
  const int second = stage.number();
  for (int& third = state_.first_live; third < second && third <= last_third_; ++third) {
    stage.await((third / Band::kRows) + 1);
    Band& band = state_.bands[at(third) / Band::kRows];
    const std::size_t row = at(third) % Band::kRows;
    if (!band.is_live(row)) continue;
    if (band.low > second) return;
    const int run = std::countr_one(band.above[row] & (Band::kFull >> 1));
    if (!state_.periodic.try_add(third, second, band.high + run - second, band.above[row] >> run)) return;
    starts_.settle(state_.periodic.rows().back());
    band.retire(row);
  }
}

void ThreeRows::add_to_diagonal(int first) {
  diagonal_.add(first);
  diagonal_end_ = std::max(diagonal_end_, first + 1);
}

void ThreeRows::count_column(int second, const LengthSet& column) {
  const int least = std::max(second, 1);
  for (int start = least / 64 * 64; start < first_row_bound(second); start += 64) {
    std::uint64_t carry = column.window(start) & (~std::uint64_t{0} << std::max(least - start, 0));
    for (std::size_t word = at(start) / 64 * ThreeRowState::kCountBits; carry != 0; ++word) {
      state_.counts[word] ^= carry;
      carry &= ~state_.counts[word];
    }
  }
}

std::uint64_t ThreeRows::count_p(int width) const {
  std::uint64_t count = 0;
  for (int start = 0; start <= width; start += 64) {
    const std::uint64_t within = ~std::uint64_t{0} >> std::max(63 - (width - start), 0);
    for (std::size_t bit = 0; bit < ThreeRowState::kCountBits; ++bit) {
      const std::uint64_t word = state_.counts[(at(start) / 64 * ThreeRowState::kCountBits) + bit];
      count += static_cast<std::uint64_t>(std::popcount(word & within)) << bit;
    }
  }
  return count;
}

std::optional<std::int64_t> ThreeRows::first_row(std::int64_t second, int third) const {
  if (const PeriodicRow* row = state_.periodic.find(third)) return second + row->offset_at(second);
  const int latest = latest_[at(third)];
  return latest >= second ? std::optional<std::int64_t>(latest) : std::nullopt;
}

}  // namespace chomp
