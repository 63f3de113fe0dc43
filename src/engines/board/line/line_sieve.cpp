#include "engines/board/line/line_sieve.hpp"

#include <algorithm>
#include <atomic>

#include "chomp/error.hpp"
#include "engines/board/line/line_kernel.hpp"
#include "planner/costs.hpp"
#include "planner/plan.hpp"
#include "rules/counting.hpp"
#include "rules/score.hpp"
#include "runtime/pages.hpp"
#include "runtime/pipeline.hpp"

namespace chomp {
namespace {

/// No game is longer than its board has cells, so scores of 16 bits hold them all.
constexpr std::int64_t kMaxLineCells = 65'000;
constexpr std::int64_t kMaxLineRows = 12;
constexpr std::size_t kBatch = 1 << 13;

Pages room_for(std::uint64_t scores) { return Pages(sizeof(LineScore) * (scores + kLineOverrun)); }

/// What the stages share.
struct SharedLines {
  Ranking ranking;
  std::vector<std::uint64_t> known_ranks;  // In order, and then one that is never reached.
  Pages first_shadow;

  SharedLines(const LinePlan& plan, std::span<const Rows> known)
      : ranking(plan.shape), known_ranks{ranking.size()} {
    if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
    for (const Rows& rows : known) known_ranks.push_back(ranking.rank(rows));
    std::ranges::sort(known_ranks);
    known_ranks.erase(std::ranges::unique(known_ranks).begin(), known_ranks.end());
    first_shadow = room_for(ranking.count(1, ranking.cap(1)) +
                            (kLineOverrun * static_cast<std::size_t>(ranking.cap(1))));
  }

  /// The first row's shadow under one second row. The kernel's overrun keeps these apart.
  [[nodiscard]] LineScore* first_shadow_under(int second) const {
    return first_shadow.as<LineScore>() + ranking.before(1, second) +
           (kLineOverrun * static_cast<std::size_t>(second));
  }
};

class LineWorker final : public RowStream {
 public:
  /// Gets each run of scores, and returns whether more are wanted.
  using HandOver = std::function<bool(std::uint64_t first_rank, std::span<const LineScore>)>;

  LineWorker(std::shared_ptr<const SharedLines> shared, HandOver hand_over, Visit visit_loss = nullptr)
      : shared_(std::move(shared)),
        ranking_(shared_->ranking),
        hand_over_(std::move(hand_over)),
        visit_loss_(std::move(visit_loss)),
        rows_(ranking_.levels()),
        shadows_(ranking_.levels() - 1),
        scores_(kBatch + ranking_.count(shadows_.size(), ranking_.cap(0)) + kLineOverrun) {
    for (Level level = 1; level < shadows_.size(); ++level)
      own_shadows_.push_back(room_for(ranking_.count(level + 1, ranking_.cap(level))));
  }

  void solve_first_row(int first) override { solve_first_row(first, nullptr); }
  std::span<std::uint8_t> state_after(int first) override {
    const int second = std::min(first, ranking_.cap(1));
    LineScore* const end = shared_->first_shadow_under(second) + ranking_.count(2, second);
    return {shared_->first_shadow.as<std::uint8_t>(), reinterpret_cast<std::uint8_t*>(end)};
  }

  /// Solves all under a first row. With no `stage` to follow, the shorter ones must be done.
  bool solve_first_row(int first, const Pipeline::Stage* stage) {
    rows_[0] = first;
    batch_rank_ = ranking_.before(0, first);
    next_known_ = &*std::ranges::lower_bound(shared_->known_ranks, batch_rank_);
    for (int second = 0; is_wanted_ && second <= std::min(first, ranking_.cap(1)); ++second) {
      if (stage != nullptr) stage->await(second + 1);
      shadows_[0] = shared_->first_shadow_under(second);
      // The longest second row is cut to the one before by every bite in the first row, so it copies that
      // one's shadow before this stage adds to it.
      if (second + 1 == first && first <= ranking_.cap(1)) {
        std::copy_n(shadows_[0], ranking_.count(2, second), shared_->first_shadow_under(first));
        ranking_.widen(shared_->first_shadow_under(first), 2, second);
      }
      solve_under(1, second);
      if (stage != nullptr) stage->reach(second + 1);
    }
    hand_over();
    return is_wanted_;
  }

 private:
  /// Solves all below a row of this length, after the shorter ones.
  void solve_under(Level level, int length) {
    LineScore* const shadow = shadows_[level] = own_shadows_[level - 1].as<LineScore>();
    rows_[level] = length;
    if (length == 0) {
      shadow[0] = 0;
    } else {
      ranking_.widen(shadow, level + 1, length - 1);
    }
    if (level + 1 < shadows_.size()) {
      for (int below = 0; is_wanted_ && below <= std::min(length, ranking_.cap(level + 1)); ++below)
        solve_under(level + 1, below);
      return;
    }
    const auto size = static_cast<std::size_t>(std::min(length, ranking_.cap(level + 1))) + 1;
    const bool holds_known = *next_known_ < batch_rank_ + batch_size_ + size;
    if (holds_known) ++next_known_;
    const std::size_t lost = kernel_(shadows_, size, holds_known, scores_.data() + batch_size_);
    if (visit_loss_ && lost < size) {
      rows_.back() = static_cast<int>(lost);
      visit_loss_(rows_, length_of(scores_[batch_size_ + lost]));
    }
    batch_size_ += size;
    if (batch_size_ >= kBatch) hand_over();
  }

  void hand_over() {
    is_wanted_ = is_wanted_ && hand_over_(batch_rank_, std::span(scores_).first(batch_size_));
    batch_rank_ += batch_size_;
    batch_size_ = 0;
  }

  std::shared_ptr<const SharedLines> shared_;
  const Ranking& ranking_;
  HandOver hand_over_;
  Visit visit_loss_;
  Rows rows_;
  bool is_wanted_ = true;
  LineKernel kernel_ = line_kernel();
  std::vector<LineScore*> shadows_;  // Where each upper row's shadow has the next line.
  std::vector<Pages> own_shadows_;   // From the second row on.
  std::vector<LineScore> scores_;
  std::uint64_t batch_rank_ = 0;
  std::size_t batch_size_ = 0;
  const std::uint64_t* next_known_ = nullptr;
};

}  // namespace

std::optional<LinePlan> plan_lines(const Position& shape, const std::string& name, const Budget& budget,
                                   unsigned most_threads) {
  constexpr double kThreadBytes = 8 << 20;
  if (shape.rows() < 2 || shape.rows() > kMaxLineRows || shape.cells() > kMaxLineCells) return std::nullopt;
  const std::int64_t rows = std::max<std::int64_t>(shape.rows(), 3);
  const auto count = [&](std::int64_t first, std::int64_t end) {
    const auto top = shape.row_lengths().begin();
    return first < shape.rows()
               ? count_positions_below(Position({top + first, top + std::min(end, shape.rows())}))
               : 1;
  };
  LinePlan plan{.task = "lengths of " + name, .shape = to_rows(shape)};
  plan.shape.resize(static_cast<std::size_t>(rows));
  const double seconds = (count(0, rows) * cost::line_lengths::kPosition) +
                         (count(0, rows - 1) * static_cast<double>(rows) * cost::line_lengths::kLineAndRow);
  plan.threads = threads_worth(seconds, most_threads);
  const double thread_bytes = (2 * sizeof(LineScore) * count(2, rows)) + kThreadBytes;
  plan.estimate = {.method = "line sieve",
                   .positions = count(0, rows),
                   .memory_bytes = (sizeof(LineScore) * count(1, rows)) + (plan.threads * thread_bytes),
                   .seconds = seconds / plan.threads};
  plan.estimate.refusal = budget.refusal("the " + plan.task, plan.estimate);
  return plan;
}

void sieve_lines(const LinePlan& plan, std::span<const Rows> known, const ScoreVisit& visit,
                 const Budget& budget, const RowStream::Visit& visit_loss) {
  const auto shared = std::make_shared<SharedLines>(plan, known);
  Pipeline pipeline(1, plan.shape.front() + 1, plan.threads);
  std::atomic<unsigned> threads = 0;
  Team::run(budget, plan.threads, plan.task, shared->ranking.size() - 1, [&](Team& team) {
    const auto hand_over = [&, thread = threads++](std::uint64_t rank, std::span<const LineScore> scores) {
      team.check();
      visit(thread, rank, scores);
      team.add_progress(scores.size());
      return true;
    };
    LineWorker worker(shared, hand_over, visit_loss);
    pipeline.work(team,
                  [&](const Pipeline::Stage& stage) { worker.solve_first_row(stage.number(), &stage); });
  });
}

void sieve_lines_in_order(const LinePlan& plan, std::span<const Rows> known,
                          const LineWorker::HandOver& visit) {
  LineWorker worker(std::make_shared<SharedLines>(plan, known), visit);
  for (int first = 1; first <= plan.shape.front() && worker.solve_first_row(first, nullptr);) ++first;
}

std::unique_ptr<RowStream> length_stream(const LinePlan& plan, std::span<const Rows> known,
                                         RowStream::Visit visit, const Budget& budget) {
  const auto check = [&budget](std::uint64_t /*first_rank*/, std::span<const LineScore> /*scores*/) {
    budget.check();
    return true;
  };
  return std::make_unique<LineWorker>(std::make_shared<SharedLines>(plan, known), check, std::move(visit));
}

}  // namespace chomp
