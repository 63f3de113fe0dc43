#include "engines/solid/diagonal/diagonal_sieve.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

#include "engines/solid/diagonal/matrix_solver.hpp"
#include "runtime/quantities.hpp"
#include "runtime/share_out.hpp"

namespace chomp {
namespace {

class DiagonalSieve {
 public:
  DiagonalSieve(const DiagonalPlan& plan, const BlockAtlas& atlas, const SolidCheckpoint* checkpoint,
                MatrixVisit on_solved, const Budget& budget)
      : plan_(plan),
        checkpoint_(checkpoint),
        on_solved_(std::move(on_solved)),
        budget_(budget),
        memory_(budget.memory_bytes()),
        atlas_(atlas),
        matrices_(atlas_.blocks().size()),
        tasks_(matrices_.size()) {}

  SolidWins run(std::span<const Solid> asked) {
    for (const Solid& solid : asked) {
      budget_.check();
      atlas_.for_each_bite(atlas_.states_of(solid),
                           [&](const Cell& /*bite*/, const BlockAtlas::Place& place) {
                             tasks_[place.block].asked.emplace_back(place.halves, are_p_.size());
                             are_p_.push_back(0);
                           });
    }
    solve_all();
    SolidWins wins{.positions = positions_ - 1, .p_positions = p_positions_};
    auto is_p = are_p_.begin();
    for (const Solid& position : asked) {
      std::vector<Cell>& bites = wins.of_asked.emplace_back();
      atlas_.for_each_bite(atlas_.states_of(position),
                           [&](const Cell& bite, const BlockAtlas::Place& /*place*/) {
                             if (*is_p++ != 0) bites.push_back(bite);
                           });
    }
    return wins;
  }

 private:
  /// A block on its way.
  struct Task {
    std::mutex starting;
    bool has_started = false;
    std::unique_ptr<MatrixWork> work;  ///< None if the checkpoint had the block.
    std::atomic<std::size_t> strips_left = 0;
    std::atomic<bool> is_solved = false;
    std::atomic<std::size_t> users = 1;       ///< Itself, and the blocks that have yet to read it.
    std::atomic<std::size_t> heirs_left = 1;  ///< Likewise.
    /// The states of each position, and the number of its answer.
    std::vector<std::pair<std::array<StateId, 2>, std::size_t>> asked;
  };
  struct Job {
    std::size_t block = 0;
    std::size_t first_strip = 0;
    std::size_t strips = 0;
  };

  void solve_all() {
    share_out(budget_, plan_.threads, "listing the states", matrices_.size(),
              [&](unsigned, std::uint64_t block) {
                const CellSet& diagonal = atlas_.blocks()[static_cast<std::size_t>(block)].diagonal;
                auto& [rows, columns] = matrices_[static_cast<std::size_t>(block)].states;
                rows = atlas_.half(kRowHalf).states_beside(diagonal);
                columns = atlas_.is_mirrored() ? rows : atlas_.half(kColumnHalf).states_beside(diagonal);
              });
    std::vector<Job> jobs;
    std::uint64_t total = 0;
    for (std::size_t block = 0; block < matrices_.size(); ++block) {
      for (const BlockAtlas::Source& source : atlas_.blocks()[block].sources)
        ++tasks_[source.image.block].users;
      const std::uint64_t size = std::uint64_t{matrices_[block].rows()} * matrices_[block].columns();
      tasks_[block].heirs_left += atlas_.blocks()[block].heirs;
      total += size;
      positions_ += size * atlas_.blocks()[block].copies;
      const std::size_t strips = tasks_[block].strips_left = strips_for(matrices_[block].columns());
      const std::size_t at_once = strips > plan_.most_strips_alone ? 1 : strips;
      for (std::size_t strip = 0; strip < strips; strip += at_once)
        jobs.push_back({.block = block, .first_strip = strip, .strips = at_once});
    }
    std::atomic<std::size_t> taken = 0;
    Team::run(budget_, plan_.threads, plan_.task, total, [&](Team& team) {
      MatrixSolver solver(atlas_, team);
      for (std::size_t next = taken++; next < jobs.size(); next = taken++) work_on(jobs[next], solver, team);
    });
  }

  void work_on(const Job& job, MatrixSolver& solver, Team& team) {
    Task& task = tasks_[job.block];
    const Matrix& matrix = matrices_[job.block];
    if (const std::scoped_lock lock(task.starting); !task.has_started) {
      if (!read_from_checkpoint(job.block)) {
        for (const BlockAtlas::Source& source : atlas_.blocks()[job.block].sources)
          team.await([&] { return tasks_[source.image.block].is_solved.load(); });
        task.work = std::make_unique<MatrixWork>();
        make_room_for_heirs(job.block);
        solver.prepare(job.block, matrices_, *task.work);
      }
      task.has_started = true;
    }
    for (std::size_t strip = job.first_strip; strip < job.first_strip + job.strips; ++strip) {
      team.check();
      if (task.work) solver.solve_strip(*task.work, strip);
      team.add_progress(std::uint64_t{matrix.rows()} * matrix.width_of(strip));
      p_positions_ += count_losses(matrix, strip).value_or(0) * atlas_.blocks()[job.block].copies;
      require_within(plan_.task, stored_bytes_ += matrix.strips[strip].bytes().size(), memory_);
    }
    if (task.strips_left.fetch_sub(job.strips) == job.strips) finish(job.block);
  }

  void make_room_for_heirs(std::size_t block) {
    Matrix& matrix = matrices_[block];
    if (atlas_.blocks()[block].heirs == 0) return;
    const auto wanted = heir_marks_bytes_ += matrix.dense_bytes();
    if (wanted <= plan_.heir_marks_bytes) {
      matrix.heir_marks = DenseLines(matrix.dense_bytes());
    } else {
      heir_marks_bytes_ -= matrix.dense_bytes();
    }
  }

  void let_heir_marks_go(std::size_t block) {
    Matrix& matrix = matrices_[block];
    if (--tasks_[block].heirs_left > 0 || matrix.heir_marks_of(0) == nullptr) return;
    heir_marks_bytes_ -= matrix.dense_bytes();
    matrix.heir_marks = {};
  }

  /// Nothing if a list runs past its rows.
  [[nodiscard]] std::optional<std::uint64_t> count_losses(const Matrix& matrix, std::size_t strip) const {
    std::uint64_t losses = 0;
    for (std::size_t within = 0; within < matrix.width_of(strip); ++within) {
      const auto [last_row, own] = GapTotals(matrix.strips[strip].gaps(within));
      const std::size_t column = (strip * kStripWidth) + within;
      if (last_row >= (atlas_.is_mirrored() ? column + 1 : matrix.rows())) return std::nullopt;
      losses += !atlas_.is_mirrored() ? own : (2 * own) - (own > 0 && last_row == column ? 1 : 0);
    }
    return losses;
  }

  bool read_from_checkpoint(std::size_t block) {
    const auto kept = checkpoint_ != nullptr ? checkpoint_->read(block) : std::nullopt;
    if (!kept) return false;
    Matrix& matrix = matrices_[block];
    ByteView left = kept->body;
    for (std::size_t strip = 0; strip < strips_for(matrix.columns()); ++strip) {
      auto losses = StripLosses::take_from(left, matrix.width_of(strip));
      if (losses) matrix.strips.push_back(std::move(*losses));
      if (!losses || !count_losses(matrix, strip)) return false;
    }
    return true;
  }

  void finish(std::size_t block) {
    Task& task = tasks_[block];
    const Matrix& matrix = matrices_[block];
    task.is_solved = true;
    if (std::exchange(task.work, nullptr) && checkpoint_ != nullptr) {
      Bytes bytes;
      for (const StripLosses& strip : matrix.strips)
        bytes.insert(bytes.end(), strip.bytes().begin(), strip.bytes().end());
      checkpoint_->write(block, bytes);
    }
    if (on_solved_) on_solved_(block, matrix);
    for (const auto& [states, answer] : task.asked) {
      std::array<std::size_t, 2> place{};
      for (const std::size_t side : {kRowHalf, kColumnHalf}) {
        const std::vector<StateId>& all = matrix.states[side];
        place[side] = static_cast<std::size_t>(std::ranges::lower_bound(all, states[side]) - all.begin());
      }
      if (atlas_.is_mirrored()) std::ranges::sort(place);
      const auto [row, column] = place;
      are_p_[answer] = matrix.strips[column / kStripWidth].has(row, column % kStripWidth) ? 1 : 0;
    }
    const BlockAtlas::Block& own = atlas_.blocks()[block];
    if (own.inherited_sources > 0) let_heir_marks_go(own.parent().image.block);
    let_heir_marks_go(block);
    for (const BlockAtlas::Source& source : own.sources) let_go(source.image.block);
    let_go(block);
  }

  void let_go(std::size_t block) {
    if (--tasks_[block].users > 0) return;
    for (const StripLosses& strip : matrices_[block].strips) stored_bytes_ -= strip.bytes().size();
    matrices_[block] = {};
  }

  const DiagonalPlan& plan_;
  const SolidCheckpoint* checkpoint_;
  MatrixVisit on_solved_;
  const Budget& budget_;
  std::uint64_t memory_;
  const BlockAtlas& atlas_;
  std::vector<Matrix> matrices_;
  std::vector<Task> tasks_;
  std::vector<char> are_p_;
  std::uint64_t positions_ = 0;
  std::atomic<std::uint64_t> p_positions_ = 0;
  std::atomic<std::uint64_t> stored_bytes_ = 0;
  std::atomic<std::uint64_t> heir_marks_bytes_ = 0;
};

}  // namespace

SolidWins sieve_by_diagonal(const DiagonalPlan& plan, std::span<const Solid> asked,
                            const SolidCheckpoint* checkpoint, const Budget& budget) {
  return DiagonalSieve(plan, BlockAtlas(plan.parts, budget), checkpoint, nullptr, budget).run(asked);
}

void sieve_by_diagonal(const DiagonalPlan& plan, const BlockAtlas& atlas, const MatrixVisit& on_solved,
                       const Budget& budget) {
  DiagonalSieve(plan, atlas, nullptr, on_solved, budget).run({});
}

}  // namespace chomp
