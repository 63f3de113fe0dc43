#include "engines/solid/diagonal/diagonal_lengths.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "engines/solid/diagonal/diagonal_sieve.hpp"
#include "engines/solid/diagonal/matrix_scorer.hpp"
#include "rules/score.hpp"
#include "runtime/quantities.hpp"

namespace chomp {

DiagonalLengths::DiagonalLengths(const DiagonalPlan& plan, const Budget& budget)
    : atlas_(plan.parts, budget), matrices_(atlas_.blocks().size()), copies_(matrices_.size()) {
  const std::uint64_t memory = budget.memory_bytes();
  std::atomic<std::uint64_t> stored_bytes = 0;
  const auto keep = [&](std::size_t block, const Matrix& solved) {
    matrices_[block] = LossMatrix(atlas_, solved);
    require_within(plan.task, stored_bytes += matrices_[block].bytes(), memory);
  };
  sieve_by_diagonal(plan, atlas_, keep, budget);
  std::uint64_t number = 0;
  for (StateId state = 0; const BlockAtlas::Image image : atlas_.images()) {
    copies_[image.block].push_back(state++);
    first_numbers_.push_back(number);
    number += matrices_[image.block].scores() * (atlas_.is_mirrored() ? 2 : 1);
  }
}

void DiagonalLengths::score(const DiagonalPlan& plan, const Sink* sink, const Budget& budget) {
  struct Task {
    std::vector<std::pair<std::size_t, const BlockAtlas::Source*>> later;  ///< Those that it pushes to.
    std::mutex pushing;
    std::atomic<std::size_t> pushes_left = 0;
  };
  std::vector<Task> tasks(matrices_.size());
  std::uint64_t total = 0;
  std::uint64_t largest = 0;
  for (std::size_t block = 0; block < tasks.size(); ++block) {
    for (const BlockAtlas::Source& source : atlas_.blocks()[block].sources)
      tasks[source.image.block].later.emplace_back(block, &source);
    tasks[block].pushes_left = atlas_.blocks()[block].sources.size();
    total += matrices_[block].scores();
    largest = std::max(largest, matrices_[block].scores());
  }
  const std::uint64_t memory = budget.memory_bytes();
  require_within(plan.task, bytes() + largest, memory);
  const auto threads =
      static_cast<unsigned>(std::min<std::uint64_t>(plan.threads, (memory - bytes()) / largest));
  std::atomic<unsigned> started = 0;
  std::atomic<std::size_t> taken = 0;
  Team::run(budget, threads, plan.task, total, [&](Team& team) {
    const unsigned thread = started++;
    MatrixScorer scorer(atlas_, matrices_, team);
    for (std::size_t block = taken++; block < tasks.size(); block = taken++) {
      team.await([&] { return tasks[block].pushes_left == 0; });
      scorer.score(block);
      for (const auto& [later, source] : tasks[block].later) {
        const std::scoped_lock lock(tasks[later].pushing);
        scorer.push(later, *source);
        --tasks[later].pushes_left;
      }
      for (const StateId copy : sink != nullptr ? copies_[block] : std::span<const StateId>()) {
        team.check();
        pass_on(matrices_[block], {.thread = thread, .first = first_numbers_[copy]}, scorer.scores(), *sink);
      }
      team.add_progress(matrices_[block].scores());
    }
  });
}

void DiagonalLengths::pass_on(const LossMatrix& matrix, const Run& start, const std::uint8_t* scores,
                              const Sink& sink) const {
  for (const LossMatrix::Band& band : matrix.bands) {
    const auto pass = [&](std::uint64_t first, std::size_t rows) {
      sink.run({.thread = start.thread,
                .first = first + band.start,
                .scores = std::span(scores + band.start, kBandWidth * rows)});
    };
    pass(start.first, band.rows);
    if (atlas_.is_mirrored()) pass(start.first + matrix.scores(), band.lower_rows);
  }
}

std::uint8_t DiagonalLengths::score_of_loss(const BlockAtlas::Place& place) const {
  const LossMatrix& matrix = matrices_[place.block];
  const auto [row, column] = matrix.find(atlas_, place.halves);
  const std::span<const LossMatrix::Loss> losses = matrix.of(column);
  const auto loss = std::ranges::lower_bound(losses, LossMatrix::loss_at(row));
  return loss != losses.end() && LossMatrix::row_of(*loss) == row ? LossMatrix::score_in(*loss) : 0;
}

std::vector<std::pair<Cell, int>> DiagonalLengths::bites_of(const Solid& position) const {
  std::vector<std::pair<Cell, int>> bites;
  atlas_.for_each_bite(atlas_.states_of(position), [&](const Cell& bite, const BlockAtlas::Place& left) {
    if (const std::uint8_t own = score_of_loss(left); own != 0) {
      bites.emplace_back(bite, length_of(own));
      return;
    }
    std::uint8_t best = 0;
    atlas_.for_each_bite({.diagonal = atlas_.blocks()[left.block].diagonal, .halves = left.halves},
                         [&](const Cell& /*reply*/, const BlockAtlas::Place& next) {
                           best = std::max(best, score_of_loss(next));
                         });
    bites.emplace_back(bite, length_of(best) + 1);
  });
  return bites;
}

std::uint64_t DiagonalLengths::bytes() const {
  std::uint64_t bytes = atlas_.bytes();
  for (const LossMatrix& matrix : matrices_) bytes += matrix.bytes();
  return bytes;
}

std::uint64_t DiagonalLengths::number_of(const Solid& position) const {
  const BlockAtlas::States states = atlas_.states_of(position);
  const BlockAtlas::Place place = atlas_.place_of(states);
  const LossMatrix& matrix = matrices_[place.block];
  const auto band_of = [&](std::uint32_t column) {
    return *(std::ranges::upper_bound(matrix.bands, column, {}, &LossMatrix::Band::first) - 1);
  };
  std::uint64_t first = first_numbers_[atlas_.diagonals().state_of(states.diagonal)];
  auto [row, column] = matrix.find(atlas_, place.halves);
  if (row >= band_of(column).rows) {
    std::swap(row, column);
    first += matrix.scores();
  }
  return first + band_of(column).start + (kBandWidth * row) + column - band_of(column).first;
}

std::vector<Cell> DiagonalLengths::eaten_at(std::uint64_t number) const {
  const auto state =
      static_cast<StateId>(std::ranges::upper_bound(first_numbers_, number) - first_numbers_.begin() - 1);
  const LossMatrix& matrix = matrices_[atlas_.images()[state].block];
  number -= first_numbers_[state];
  const bool is_mirror_image = number >= matrix.scores();
  number %= matrix.scores();
  const LossMatrix::Band& band =
      *(std::ranges::upper_bound(matrix.bands, number, {}, &LossMatrix::Band::start) - 1);
  const auto within = static_cast<std::size_t>(number - band.start);
  std::array halves{matrix.states[kRowHalf][within / kBandWidth],
                    matrix.states[kColumnHalf][band.first + (within % kBandWidth)]};
  if (is_mirror_image) std::swap(halves[kRowHalf], halves[kColumnHalf]);
  return atlas_.eaten(state, halves);
}

}  // namespace chomp
