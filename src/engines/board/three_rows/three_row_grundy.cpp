#include "engines/board/three_rows/three_row_grundy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <tuple>

#include "chomp/error.hpp"
#include "engines/board/three_rows/grundy_line_kernel.hpp"
#include "engines/board/three_rows/word_queue.hpp"
#include "planner/costs.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "runtime/pages.hpp"
#include "runtime/pipeline.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

constexpr int kBandValues = kWordBits;
constexpr Word kAllFree = ~Word{0};

std::size_t word_of(int length) { return static_cast<std::size_t>(length) / kWordBits; }

struct AskedValue {
  int stage = 0;
  int third = 0;
  int second = 0;
  int first = 0;
  std::size_t index = 0;
  Word free_before = 0;

  /// The order in which lines are solved.
  [[nodiscard]] auto line() const { return std::tuple(stage, third, second); }
};

class GrundyBands {
 public:
  GrundyBands(const ThreeRowGrundyPlan& plan, std::span<const ThreeLengths> asked)
      : plan_(plan),
        words_(word_of(plan.shape[0]) + 1),
        unsolved_(static_cast<std::size_t>(plan.shape[1] / plan.stage_rows) + 1),
        by_first_(static_cast<std::size_t>(plan.shape[2]) + 1),
        values_(asked.size()),
        unanswered_(asked.size()) {
    std::uint64_t size = 0;
    for (int third = 0; third <= plan.shape[2]; ++third) {
      by_second_starts_.push_back(size - (word_of(third) * kWordBits));
      size += (words_ - word_of(third)) * kWordBits;
    }
    by_second_ = Pages(size * sizeof(Word));
    for (const auto& [first, second, third] : asked)
      asked_.push_back({.stage = second / plan.stage_rows,
                        .third = third,
                        .second = second,
                        .first = first,
                        .index = asked_.size()});
    std::ranges::sort(asked_, {}, &AskedValue::line);
  }

  std::vector<int> solve(const Budget& budget) {
    const auto stages = static_cast<int>(unsolved_.size());
    // No value is as large as its position has cells.
    const int most_bands = ((plan_.shape[0] + plan_.shape[1] + plan_.shape[2]) / kBandValues) + 1;
    Pipeline pipeline(0, most_bands * stages, plan_.threads);
    const std::uint64_t memory = budget.memory_bytes();
    Team::run(budget, plan_.threads, plan_.task, static_cast<std::uint64_t>(plan_.likely_bands * stages),
              [&](Team& team) {
                Scratch scratch{.by_third = std::vector<Word>(static_cast<std::size_t>(plan_.stage_rows) *
                                                              words_ * kWordBits),
                                .line = std::vector<Word>(words_)};
                pipeline.work(team, [&](const Pipeline::Stage& stage) {
                  if (stage.number() % stages == 0) stage.await_end();
                  if (unanswered_ == 0) return;
                  solve_stage(stage, stage.number() / stages, stage.number() % stages, scratch, team);
                  team.add_progress(1);
                  require_within(plan_.task, stored_bytes_, memory);
                });
              });
    return std::move(values_);
  }

 private:
  struct Scratch {
    std::vector<Word> by_third;
    std::vector<Word> line;
  };

  /// The word of a first row that is no shorter than the third.
  [[nodiscard]] Word* by_second(int third, std::size_t first) const {
    return by_second_.as<Word>() + (by_second_starts_[static_cast<std::size_t>(third)] + first);
  }

  void solve_stage(const Pipeline::Stage& stage, int band, int number, Scratch& scratch, const Team& team) {
    const int shortest = number * plan_.stage_rows;
    const int longest = std::min(shortest + plan_.stage_rows - 1, plan_.shape[1]);
    if (number == 0) {
      std::fill_n(by_second(0, 0), words_ * kWordBits, kAllFree);
      by_first_[0] = kAllFree;
    }
    std::ranges::fill(scratch.by_third, kAllFree);
    WordQueue& unsolved = unsolved_[static_cast<std::size_t>(number)];
    const std::uint64_t bytes_before = unsolved.bytes();
    auto asked = std::ranges::lower_bound(asked_, number, {}, &AskedValue::stage);
    for (int third = 0; third <= std::min(longest, plan_.shape[2]); ++third) {
      team.check();
      stage.await(third + 1);
      for (int second = std::max(shortest, third); second <= longest; ++second) {
        const std::span<Word> line =
            band == 0 ? whole_line(second, scratch.line) : unsolved.pop(scratch.line);
        const auto first_asked = asked;
        for (; asked != asked_.end() && asked->line() == std::tuple(number, third, second); ++asked)
          asked->free_before = *by_second(third, static_cast<std::size_t>(asked->first));
        solve_line(line, second, third,
                   &scratch.by_third[static_cast<std::size_t>(second - shortest) * words_ * kWordBits]);
        unsolved.push(line);
        for (const AskedValue& one : std::span(first_asked, asked)) note_value(one, band);
      }
      stage.reach(third + 1);
    }
    stored_bytes_ += unsolved.bytes() - bytes_before;
  }

  /// A bit for each first row, from the word that holds the shortest.
  [[nodiscard]] std::span<Word> whole_line(int second, std::span<Word> room) const {
    const std::span<Word> line = room.first(words_ - word_of(second));
    std::ranges::fill(line, ~Word{0});
    line.front() <<= std::max(second, 1) % kBandValues;
    line.back() &= ~Word{0} >> (kBandValues - 1 - (plan_.shape[0] % kBandValues));
    return line;
  }

  void solve_line(std::span<Word> line, int second, int third, Word* by_third) {
    const std::size_t start = word_of(second) * kWordBits;
    Word& by_first = by_first_[static_cast<std::size_t>(third)];
    if (!line.empty()) {
      const Word* const equal_rows = by_second(third, static_cast<std::size_t>(second));
      const Word free_before = *equal_rows;
      kernel_(line, by_first, by_second(third, start), by_third + start);
      // Every longer line can be cut to the position whose first two rows are equal.
      by_first ^= free_before ^ *equal_rows;
    }
    if (second != third || third == plan_.shape[2]) return;
    const std::size_t next = word_of(third + 1) * kWordBits;
    std::copy(by_second(third, next), by_second(third, words_ * kWordBits), by_second(third + 1, next));
    by_first_[static_cast<std::size_t>(third) + 1] = by_first;
  }

  void note_value(const AskedValue& asked, int band) {
    const Word taken = asked.free_before ^ *by_second(asked.third, static_cast<std::size_t>(asked.first));
    if (taken == 0) return;
    values_[asked.index] = (band * kBandValues) + std::countr_zero(taken);
    --unanswered_;
  }

  const ThreeRowGrundyPlan& plan_;
  GrundyLineKernel kernel_ = grundy_line_kernel();
  std::size_t words_;                // In a line of all first rows.
  std::vector<WordQueue> unsolved_;  // By stage.
  std::vector<Word> by_first_;       // By third row, for the next second row.
  Pages by_second_;
  std::vector<std::uint64_t> by_second_starts_;
  std::vector<AskedValue> asked_;
  std::vector<int> values_;
  std::atomic<std::size_t> unanswered_;
  std::atomic<std::uint64_t> stored_bytes_ = 0;
};

}  // namespace

ThreeRowGrundyPlan plan_three_row_grundy(const Position& shape, std::int64_t largest, const Budget& budget) {
  constexpr double kMostBytesPerPosition = 0.087;
  constexpr double kBytesPerLine = 12;
  constexpr double kPositionsPerThread = 1e7;
  constexpr std::int64_t kLongestRow = 100'000;
  ThreeRowGrundyPlan plan{.task = "Grundy values of " + name_of_shape(shape),
                          .likely_bands = (largest / kBandValues) + 1};
  const auto first = static_cast<double>(row_length(shape, 1) + kBandValues);
  const auto second = static_cast<double>(row_length(shape, 2) + 1);
  const auto third = static_cast<double>(row_length(shape, 3) + 1);
  const double positions = count_positions_below(shape);
  const double lines = third * (second - (third / 2));
  plan.threads =
      static_cast<unsigned>(std::clamp<double>(positions / kPositionsPerThread, 1, budget.threads()));
  const double free_words = (third * (first - (third / 2))) + (first * plan.threads * plan.stage_rows);
  const double one_band = (positions / kBandValues * cost::three_row_grundy::kWordAndBand) +
                          (lines * cost::three_row_grundy::kLineAndBand);
  plan.estimate = {.method = "three-row Grundy sieve",
                   .positions = positions,
                   .memory_bytes = (positions * kMostBytesPerPosition) + (lines * kBytesPerLine) +
                                   (free_words * sizeof(Word)),
                   .seconds = ((positions * cost::three_row_grundy::kPosition) +
                               (static_cast<double>(plan.likely_bands) * one_band)) /
                              plan.threads};
  plan.estimate.refusal = budget.refusal("the " + plan.task, plan.estimate);
  if (shape.cols() <= kLongestRow) {
    for (std::size_t row = 0; row < plan.shape.size(); ++row)
      plan.shape.at(row) = static_cast<int>(shape.row_lengths()[row]);
  } else if (!plan.estimate.refusal) {
    plan.estimate.refusal =
        fmt::format("the {} are past the sieve, which takes rows of at most {}", plan.task, kLongestRow);
  }
  return plan;
}

std::vector<int> three_row_grundy_values(const ThreeRowGrundyPlan& plan, std::span<const ThreeLengths> asked,
                                         const Budget& budget) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  return GrundyBands(plan, asked).solve(budget);
}

}  // namespace chomp
