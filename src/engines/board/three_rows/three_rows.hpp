// Three rows in linear memory. Under a second row b and a third row c, the one first row that gives a
// P-position is the least a >= b that no bite rules out (Brouwer and others, "On Three-Rowed Chomp"):
//
//   a bite in the third row     the a of [a, b, c'] with c' < c: the column of b, one set at a time
//   a bite in the second row    the a of [a, b', c] with b' < b, and of the diagonal [a, c', c'] with c' < c
//
// The second kind is kept for each c, in a Band.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "engines/board/three_rows/band.hpp"
#include "engines/board/three_rows/period_starts.hpp"
#include "runtime/budget.hpp"
#include "runtime/pipeline.hpp"

namespace chomp {

/// The longest third row, and the most columns that are solved one by one.
inline constexpr int kMaxThreeRowColumns = 4'000'000;

/// Past this no first row is P: each shorter one is ruled out by a bite of its own. With room for a window.
constexpr int first_row_bound(int second) { return (3 * second) + 256; }

/// The second row by which all third rows up to this one are observed to have ended or come to repeat.
constexpr std::int64_t three_row_horizon(std::int64_t third) { return (3 * third / 2) + 128; }

/// All that the solve keeps between two columns.
struct ThreeRowState {
  static constexpr int kNoEnding = -1;
  static constexpr std::size_t kCountBits = 24;

  int columns = 0;     ///< Every second row shorter than this is solved.
  int first_live = 0;  ///< Shorter third rows have ended, or are periodic.
  std::vector<Band> bands;
  std::vector<int> diagonal;  ///< By b: the a for which [a, b, b] is P.
  std::vector<int> endings;   ///< By b: the c for which [b, b, c] is P, if there is one.
  PeriodicRows periodic;
  /// The number of P-positions by first row: for each 64 of those, a word for each bit of the number.
  std::vector<std::uint64_t> counts;
};

class ThreeRows {
 public:
  /// Called between two columns, on any thread.
  using Save = std::function<void(const ThreeRowState&)>;

  /// For every third row.
  explicit ThreeRows(ThreeRowState state = {});
  /// For third rows up to this one, whose P-positions are all kept. Nothing is counted.
  explicit ThreeRows(int last_third) : last_third_(last_third) {}

  /// Solves every second row up to `last_second`. It saves every few seconds, but so seldom that this takes a
  /// small share of the time, and when it is stopped. Throws LimitError if an answer lies outside its band.
  void solve_to(int last_second, const Budget& budget, const std::string& task, const Save& save = nullptr);

  [[nodiscard]] const ThreeRowState& state() const { return state_; }
  [[nodiscard]] bool is_all_settled() const { return state_.first_live > last_third_; }
  /// The a for which [a, second, third] is P. `second` is the last solved, or any longer once all is settled.
  [[nodiscard]] std::optional<std::int64_t> first_row(std::int64_t second, int third) const;
  /// For the last third row: those a by second row, from the shortest until the row is settled.
  [[nodiscard]] const std::vector<int>& last_third_history() const { return history_; }
  /// Where the pattern of a periodic third row starts. Nothing if that was passed before the solve was
  /// resumed.
  [[nodiscard]] std::optional<int> start_of_period(int third) const { return starts_.start(third); }
  /// Those whose first row is at most `width`, which must be solved as a second row.
  [[nodiscard]] std::uint64_t count_p(int width) const;

 private:
  [[nodiscard]] bool has_every_third() const { return last_third_ == std::numeric_limits<int>::max(); }
  void make_room(int last_second);
  void solve_column(const Pipeline::Stage& stage, LengthSet& column);
  void sweep_and_note(std::size_t index, ColumnSweep& sweep);
  void add_third_row(int third);
  void settle_rows(const Pipeline::Stage& stage);
  void add_to_diagonal(int first);
  void count_column(int second, const LengthSet& column);

  int last_third_ = std::numeric_limits<int>::max();
  ThreeRowState state_;
  LengthSet diagonal_;
  int diagonal_end_ = 1;
  int last_second_ = 0;
  std::vector<int> latest_;  // By third row: the first row of the P-position that was last noted.
  std::vector<int> history_;
  PeriodStarts starts_;
};

/// The cost of solving the second rows from `solved` up to `last_second`, over third rows up to `last_third`.
Estimate estimate_three_rows(std::int64_t solved, std::int64_t last_second, std::int64_t last_third,
                             const Budget& budget);
/// Why such a solve may not start, if it may not.
std::optional<Message> three_row_refusal(const std::string& task, std::int64_t last_third,
                                         const Estimate& estimate, const Budget& budget);

}  // namespace chomp
