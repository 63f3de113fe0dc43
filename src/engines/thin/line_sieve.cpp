#include "engines/thin/line_sieve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "chomp/error.hpp"
#include "engines/thin/line_kernel.hpp"
#include "rules/counting.hpp"
#include "runtime/pages.hpp"
#include "runtime/pipeline.hpp"

namespace chomp {
namespace {

/// No game is longer than its board has cells, so scores of 16 bits hold them all.
constexpr std::int64_t kMaxLineCells = 65'000;
constexpr std::int64_t kMaxLineRows = 12;
constexpr std::size_t kBatch = 1 << 13;

Pages room_for(std::uint64_t scores) { return Pages(sizeof(LineScore) * (scores + kLineOverrun)); }

/// Grows a shadow over Box(level, width - 1) to one over Box(level, width). A bite to the
/// old width cuts the new positions to those of the last old sub-box.
void widen(const Ranking& ranking, LineScore* shadow, Level level, int width) {
  for (; level < ranking.levels(); ++level) {
    std::copy_n(shadow + ranking.before(level, width - 1), ranking.count(level + 1, width - 1),
                shadow + ranking.before(level, width));
    shadow += ranking.before(level, width);
  }
}

/// What the stages share.
struct SharedLines {
  Ranking ranking;
  std::vector<std::uint64_t> known_ranks;  // In order, and then one that is never reached.
  Pages first_shadow;
  const ScoreVisit& visit;

  /// The first row's shadow under one second row. The kernel's overrun keeps these apart.
  [[nodiscard]] LineScore* first_shadow_under(int second) const {
    return first_shadow.as<LineScore>() + ranking.before(1, second) +
           (kLineOverrun * static_cast<std::size_t>(second));
  }
};

class LineWorker {
 public:
  LineWorker(const SharedLines& shared, unsigned thread, Team& team)
      : shared_(shared),
        ranking_(shared.ranking),
        thread_(thread),
        team_(team),
        shadows_(ranking_.levels() - 1),
        scores_(kBatch + ranking_.count(shadows_.size(), ranking_.cap(0)) + kLineOverrun) {
    for (Level level = 1; level < shadows_.size(); ++level)
      own_shadows_.push_back(room_for(ranking_.count(level + 1, ranking_.cap(level))));
  }

  void solve_stage(const Pipeline::Stage& stage) {
    const int first = stage.number();
    batch_rank_ = ranking_.before(0, first);
    next_known_ = &*std::ranges::lower_bound(shared_.known_ranks, batch_rank_);
    for (int second = 0; second <= first; ++second) {
      stage.await(second + 1);
      shadows_[0] = shared_.first_shadow_under(second);
      // The longest second row is cut to the one before by every bite in the first row, so it copies that
      // one's shadow before this stage adds to it.
      if (second + 1 == first) {
        std::copy_n(shadows_[0], ranking_.count(2, second), shared_.first_shadow_under(first));
        widen(ranking_, shared_.first_shadow_under(first), 2, first);
      }
      solve_under(1, second);
      stage.reach(second + 1);
    }
    hand_over();
  }

 private:
  /// Solves all below a row of this length, after the shorter ones.
  void solve_under(Level level, int length) {
    LineScore* const shadow = shadows_[level] = own_shadows_[level - 1].as<LineScore>();
    if (length == 0) {
      shadow[0] = 0;
    } else {
      widen(ranking_, shadow, level + 1, length);
    }
    if (level + 1 < shadows_.size()) {
      for (int below = 0; below <= length; ++below) solve_under(level + 1, below);
      return;
    }
    const auto size = static_cast<std::size_t>(length) + 1;
    const bool holds_known = *next_known_ < batch_rank_ + batch_size_ + size;
    if (holds_known) ++next_known_;
    kernel_(shadows_, size, holds_known, scores_.data() + batch_size_);
    batch_size_ += size;
    if (batch_size_ >= kBatch) hand_over();
  }

  void hand_over() {
    team_.check();
    shared_.visit(thread_, batch_rank_, std::span(scores_).first(batch_size_));
    team_.add_progress(batch_size_);
    batch_rank_ += batch_size_;
    batch_size_ = 0;
  }

  const SharedLines& shared_;
  const Ranking& ranking_;
  unsigned thread_;
  Team& team_;
  LineKernel kernel_ = line_kernel();
  std::vector<LineScore*> shadows_;  // Where each upper row's shadow has the next line.
  std::vector<Pages> own_shadows_;   // From the second row on.
  std::vector<LineScore> scores_;
  std::uint64_t batch_rank_ = 0;
  std::size_t batch_size_ = 0;
  const std::uint64_t* next_known_ = nullptr;
};

}  // namespace

std::optional<LinePlan> plan_lines(Box flat, const Budget& budget) {
  constexpr double kSecondsPerPosition = 1.3e-9;
  constexpr double kSecondsPerLineAndRow = 1e-8;
  constexpr double kSecondsWorthAThread = 0.05;
  constexpr double kThreadBytes = 8 << 20;
  if (flat.rows < 3 || flat.rows > kMaxLineRows || flat.cols > kMaxLineCells / flat.rows) return std::nullopt;
  const auto count = [&](std::int64_t rows) {
    return count_positions_below(Position::rectangle({.rows = rows, .cols = flat.cols}));
  };
  LinePlan plan{.task = fmt::format("lengths of {}x{}", flat.rows, flat.cols),
                .shape = to_rows(Position::rectangle(flat))};
  const double seconds = (count(flat.rows) * kSecondsPerPosition) +
                         (count(flat.rows - 1) * static_cast<double>(flat.rows) * kSecondsPerLineAndRow);
  plan.threads =
      static_cast<unsigned>(std::clamp<double>(seconds / kSecondsWorthAThread, 1, budget.threads()));
  const double thread_bytes = (2 * sizeof(LineScore) * count(flat.rows - 2)) + kThreadBytes;
  plan.estimate = {.method = "line sieve",
                   .positions = count(flat.rows),
                   .memory_bytes = (sizeof(LineScore) * count(flat.rows - 1)) + (plan.threads * thread_bytes),
                   .seconds = seconds / plan.threads};
  plan.estimate.refusal = budget.refusal("the " + plan.task, plan.estimate);
  return plan;
}

void sieve_lines(const LinePlan& plan, std::span<const Rows> known, const ScoreVisit& visit,
                 const Budget& budget) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  SharedLines shared{.ranking = Ranking(plan.shape), .visit = visit};
  const Ranking& ranking = shared.ranking;
  auto& ranks = shared.known_ranks;
  for (const Rows& rows : known) ranks.push_back(ranking.rank(rows));
  ranks.push_back(ranking.size());
  std::ranges::sort(ranks);
  ranks.erase(std::ranges::unique(ranks).begin(), ranks.end());
  const int width = ranking.cap(0);
  shared.first_shadow = room_for(ranking.count(1, width) + (kLineOverrun * static_cast<std::size_t>(width)));

  Pipeline pipeline(1, width + 1, plan.threads);
  std::atomic<unsigned> threads = 0;
  Team::run(budget, plan.threads, plan.task, ranking.size() - 1, [&](Team& team) {
    LineWorker worker(shared, threads++, team);
    pipeline.work(team, [&](const Pipeline::Stage& stage) { worker.solve_stage(stage); });
  });
}

}  // namespace chomp
