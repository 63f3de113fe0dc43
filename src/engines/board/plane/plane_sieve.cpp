#include "engines/board/plane/plane_sieve.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "chomp/error.hpp"
#include "engines/bits/padded_layout.hpp"
#include "engines/board/plane/plane_kernel.hpp"
#include "planner/costs.hpp"
#include "planner/plan.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "runtime/pages.hpp"
#include "runtime/pipeline.hpp"

namespace chomp {
namespace {

/// What the stages share.
struct SharedPlanes {
  const PlanePlan& plan;
  const PlaneQuestions& questions;
  PaddedLayout<std::uint64_t> layout{plan.shape};
  /// The second row's shadow under each first row, with room to grow.
  Pages second_shadows;
  std::vector<std::uint64_t> second_starts;
  /// The first row's shadow as it was at (b, b), from which the next stage starts.
  Pages diagonal_shadow;
};

class PlaneWorker {
 public:
  PlaneWorker(SharedPlanes& shared, Team& team)
      : shared_(shared),
        layout_(shared.layout),
        team_(team),
        kernel_(plane_kernel(shared.plan.shape.size())) {
    for (int row = 0; row < shared.plan.stage_rows; ++row)
      first_shadows_.push_back(
          {.pages = Pages(sizeof(Word) * (layout_.words(2, layout_.cap(2)) + kPlaneOverrun))});
    for (Level level = 2; level + 1 < layout_.last(); ++level)
      lower_shadows_[level] =
          Pages(sizeof(Word) * (layout_.words(level + 1, layout_.cap(level)) + kPlaneOverrun));
  }

  void solve_stage(const Pipeline::Stage& stage) {
    const int least = stage.number() * shared_.plan.stage_rows;
    const int most = std::min(least + shared_.plan.stage_rows - 1, layout_.cap(1));
    for (int first = std::max(least, 1); first <= layout_.cap(0); ++first) {
      stage.await(first);
      for (int second = least; second <= std::min(first, most); ++second) {
        FirstShadow& own = first_shadows_[static_cast<std::size_t>(second - least)];
        if (first == std::max(second, 1)) start_shadow(own, second);
        solve_pair(own, first, second);
        if (first == second) end_first_row(own, first);
      }
      stage.reach(first);
    }
    report();
  }

  [[nodiscard]] const PlaneAnswers& answers() const { return answers_; }

 private:
  struct Question {
    std::size_t lower_rows = 0;
    std::uint64_t word = 0;
    Word bit = 0;
  };

  struct FirstShadow {
    Pages pages;
    std::uint64_t closed_words =
        0;  ///< Those at its start that are full. They stay so as the first row grows.
  };

  void start_shadow(FirstShadow& own, int second) const {
    Word* const shadow = own.pages.as<Word>();
    own.closed_words = 0;
    if (second <= 1) {
      shadow[0] = ~Word{1};
    } else {
      std::copy_n(shared_.diagonal_shadow.as<Word>(), layout_.words(2, second - 1), shadow);
    }
    if (second > 0) layout_.widen(shadow, 2, second);
  }

  /// Once a first row's last pair is solved.
  void end_first_row(const FirstShadow& own, int first) const {
    std::copy_n(own.pages.as<Word>(), layout_.words(2, first), shared_.diagonal_shadow.as<Word>());
    const auto& starts = shared_.second_starts;
    const auto index = static_cast<std::size_t>(first);
    shared_.second_shadows.release(sizeof(Word) * starts[index - 1], sizeof(Word) * starts[index]);
  }

  void solve_pair(FirstShadow& own, int first, int second) {
    const Word* const first_shadow = shadows_[0] = own.pages.as<Word>();
    for (const std::uint64_t words = layout_.words(2, second);
         own.closed_words < words && first_shadow[own.closed_words] == ~Word{0};)
      ++own.closed_words;
    first_open_ = first_shadow + own.closed_words;
    shadows_[1] = shared_.second_shadows.as<Word>() + shared_.second_starts[static_cast<std::size_t>(first)];
    if (second > 0) layout_.widen(shadows_[1], 2, second);

    // A position is P exactly if solving it sets its bit in a shadow.
    const std::size_t lower = layout_.last() - 1;
    lower_rows_.clear();
    open_questions_.clear();
    shared_.questions(first, second, lower_rows_);
    for (std::size_t start = 0; start < lower_rows_.size(); start += lower) {
      const auto last_row = static_cast<unsigned>(lower_rows_[start + lower - 1]);
      Question question{.lower_rows = start, .word = last_row / 64, .bit = Word{1} << (last_row % 64)};
      for (Level level = 2; level < layout_.last(); ++level)
        question.word += layout_.before(level, lower_rows_[start + level - 2]);
      if (((first_shadow[question.word] | shadows_[1][question.word]) & question.bit) == 0)
        open_questions_.push_back(question);
    }
    solve_box(2, second);
    for (const Question& question : open_questions_) {
      if ((first_shadow[question.word] & question.bit) == 0) continue;
      Rows& loss = answers_.losses.emplace_back(Rows{first, second});
      for (const int length : std::span(lower_rows_).subspan(question.lower_rows, lower))
        loss.push_back(length);
    }
  }

  void solve_box(Level level, int width) {
    constexpr std::uint64_t kWordsBetweenReports = 1 << 20;
    width = std::min(width, layout_.cap(level));
    Word* const shadow = lower_shadows_[level].as<Word>();
    if (level + 2 >= layout_.last()) {
      shadows_[level] = shadow;
      const Word* const start = shadows_[0];
      const Plane widest{.last_line = std::min(width, layout_.cap(layout_.last() - 1)),
                         .longest_last_row = shared_.plan.shape.back(),
                         .first_open = first_open_};
      answers_.p_positions += static_cast<std::uint64_t>(kernel_(shadows_.data(), width, widest));
      unreported_ += static_cast<std::uint64_t>(shadows_[0] - start);
      if (unreported_ >= kWordsBetweenReports) report();
      return;
    }
    shadow[0] = 0;
    for (int length = 0; length <= width; ++length) {
      if (length > 0) layout_.widen(shadow, level + 1, length);
      shadows_[level] = shadow;
      solve_box(level + 1, length);
    }
  }

  void report() {
    team_.check();
    team_.add_progress(std::exchange(unreported_, 0));
  }

  SharedPlanes& shared_;
  const PaddedLayout<std::uint64_t>& layout_;
  Team& team_;
  PlaneKernel kernel_;
  std::vector<FirstShadow> first_shadows_;  // By second row of the stage.
  const Word* first_open_ = nullptr;
  std::array<Pages, kMaxPlaneRows> lower_shadows_;
  std::array<Word*, kMaxPlaneRows> shadows_{};  // Where each upper row's shadow has the next plane.
  std::vector<int> lower_rows_;
  std::vector<Question> open_questions_;
  PlaneAnswers answers_;
  std::uint64_t unreported_ = 0;
};

}  // namespace

bool suits_planes(const Position& shape) {
  const auto rows = static_cast<std::size_t>(shape.rows());
  return rows >= kMinPlaneRows && rows <= kMaxPlaneRows &&
         row_length(shape, shape.rows() - 1) <= kMaxPlaneWidth && shape.cols() <= 1'000'000;
}

PlanePlan plan_planes(const Position& shape, const Budget& budget, const std::string& name) {
  constexpr double kHugePage = 2 << 20;
  constexpr double kCachedBytes = 6e5;
  constexpr double kMostStageRows = 8;
  PlanePlan plan{.task = "outcomes of " + name, .shape = to_rows(shape)};
  const PaddedLayout<double> layout(plan.shape);
  const auto count_heads = [&](std::ptrdiff_t rows) {
    return count_positions_below(Position({plan.shape.begin(), plan.shape.begin() + rows}));
  };
  const double seconds = (layout.words(0, layout.cap(0)) * cost::plane_sieve::kWord) +
                         (count_heads(shape.rows() - 2) * cost::plane_sieve::kPlane) +
                         (count_heads(2) * cost::plane_sieve::kPair);
  plan.threads = threads_worth(seconds, budget.threads());

  // A second-row shadow is touched as it grows, and given back once its first row is done.
  double second_bytes = 0;
  const double largest = sizeof(Word) * layout.words(2, layout.cap(2));
  for (int second = 0; second <= layout.cap(1); ++second) {
    const double each = std::min(largest, (sizeof(Word) * layout.words(2, second)) + kHugePage);
    second_bytes = std::max(second_bytes, each * (layout.cap(0) - second + 2));
  }
  plan.stage_rows = static_cast<int>(std::clamp(kCachedBytes / largest, 1.0, kMostStageRows));
  plan.estimate = {.method = "plane sieve",
                   .positions = count_positions_below(shape),
                   .memory_bytes = second_bytes + ((largest + (3 * kHugePage)) * ((1.2 * plan.threads) + 1)),
                   .seconds = seconds / plan.threads};
  plan.estimate.refusal = budget.refusal("the " + plan.task, plan.estimate);
  return plan;
}

PlaneAnswers sieve_planes(const PlanePlan& plan, const PlaneQuestions& questions, const Budget& budget) {
  if (plan.estimate.refusal) throw LimitError(*plan.estimate.refusal);
  SharedPlanes shared{.plan = plan, .questions = questions};
  const auto& layout = shared.layout;
  std::uint64_t words = 0;
  for (int first = 0; first <= layout.cap(0); ++first) {
    shared.second_starts.push_back(words);
    words += layout.words(2, first) + kPlaneOverrun;
  }
  shared.second_shadows = Pages(sizeof(Word) * words);
  shared.diagonal_shadow = Pages(sizeof(Word) * layout.words(2, layout.cap(2)));

  PlaneAnswers answers;
  std::mutex mutex;
  Pipeline pipeline(0, (layout.cap(1) / plan.stage_rows) + 1, plan.threads);
  Team::run(budget, plan.threads, plan.task, layout.words(0, layout.cap(0)), [&](Team& team) {
    PlaneWorker worker(shared, team);
    pipeline.work(team, [&](const Pipeline::Stage& stage) { worker.solve_stage(stage); });
    const std::scoped_lock lock(mutex);
    answers.p_positions += worker.answers().p_positions;
    answers.losses.insert(answers.losses.end(), worker.answers().losses.begin(),
                          worker.answers().losses.end());
  });
  std::ranges::sort(answers.losses);
  return answers;
}

}  // namespace chomp
