#include "engines/board/line/loss_stream.hpp"

#include <bit>

#include "engines/bits/padded_layout.hpp"
#include "planner/costs.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "runtime/pages.hpp"

namespace chomp {
namespace {

class LossStream final : public RowStream {
 public:
  LossStream(Box box, std::function<bool(const Rows&)> visit, const Budget& budget)
      : layout_(to_rows(Position::rectangle(box))),
        visit_(std::move(visit)),
        budget_(budget),
        rows_(layout_.last() + 1),
        lines_(layout_.last()) {
    for (Level level = 0; level < layout_.last(); ++level)
      shadows_.emplace_back(sizeof(Word) * layout_.words(level + 1, layout_.cap(level)));
  }

  [[nodiscard]] bool is_wanted() const { return is_wanted_; }

  void solve_first_row(int first) override {
    // The empty board is no position.
    if (first == 1) shadows_[0].as<Word>()[0] = kFreshShadow;
    is_wanted_ = solve_under(0, first);
  }
  std::span<std::uint8_t> state_after(int first) override {
    return {shadows_[0].as<std::uint8_t>(), static_cast<std::size_t>(sizeof(Word) * layout_.words(1, first))};
  }

 private:
  static constexpr Word kFreshShadow = ~Word{1};  ///< The padding counts as marked.

  /// Solves all below a row of this length, and returns false once the caller has had enough.
  bool solve_under(Level level, int length) {
    if (level <= 1) budget_.check();
    Word* const shadow = lines_[level] = shadows_[level].as<Word>();
    if (length == 0) {
      shadow[0] = kFreshShadow;
    } else {
      layout_.widen(shadow, level + 1, length);
    }
    rows_[level] = length;
    if (level + 1 == layout_.last()) return solve_line(length);
    for (int below = 0; below <= length; ++below) {
      if (!solve_under(level + 1, below)) return false;
    }
    return true;
  }

  bool solve_line(int width) {
    const std::uint64_t words = layout_.words(layout_.last(), width);
    Word marked = ~Word{0};
    std::uint64_t word = 0;
    for (; word < words; ++word) {
      marked = 0;
      for (const Word* line : lines_) marked |= line[word];
      if (~marked != 0) break;
    }
    const int bit = std::countr_one(marked);
    for (Word*& line : lines_) {
      if (word < words) line[word] |= Word{1} << bit;
      line += words;
    }
    rows_.back() = static_cast<int>(64 * word) + bit;
    return word == words || visit_(rows_);
  }

  PaddedLayout<std::uint64_t> layout_;
  std::function<bool(const Rows&)> visit_;
  bool is_wanted_ = true;
  const Budget& budget_;
  Rows rows_;
  std::vector<Pages> shadows_;
  std::vector<Word*> lines_;  // Where each upper row's shadow has the next line.
};

}  // namespace

std::optional<Estimate> estimate_loss_stream(Box box, const Budget& budget) {
  constexpr std::int64_t kMostRows = 8;
  constexpr std::int64_t kMostCols = 1'000'000;
  constexpr double kMostPositions = 1e18;
  if (box.rows < 2 || box.rows > kMostRows || box.cols > kMostCols) return std::nullopt;
  const Position shape = Position::rectangle(box);
  if (count_positions_below(shape) > kMostPositions) return std::nullopt;
  const PaddedLayout<double> layout(to_rows(shape));
  const int width = layout.cap(0);
  const double lines = count_positions_below(Position::rectangle({.rows = box.rows - 1, .cols = box.cols}));
  Estimate estimate{
      .method = "line sieve, outcomes only",
      .positions = count_positions_below(shape),
      .seconds = (layout.words(0, width) * static_cast<double>(box.rows) * cost::line_outcomes::kWordAndRow) +
                 (lines * cost::line_outcomes::kLine)};
  for (Level level = 1; level <= layout.last(); ++level)
    estimate.memory_bytes += sizeof(Word) * layout.words(level, width);
  estimate.refusal = budget.refusal("the outcomes of " + name_of(box), estimate);
  return estimate;
}

void stream_losses(Box box, const std::function<bool(const Rows&)>& visit, const Budget& budget) {
  LossStream stream(box, visit, budget);
  for (int first = 1; first <= box.cols && stream.is_wanted(); ++first) stream.solve_first_row(first);
}

std::unique_ptr<RowStream> outcome_stream(Box box, RowStream::Visit visit, const Budget& budget) {
  const auto visit_all = [visit = std::move(visit)](const Rows& loss) {
    visit(loss, 0);
    return true;
  };
  return std::make_unique<LossStream>(box, visit_all, budget);
}

}  // namespace chomp
