// What formulas give with no solve; docs/reference/game.md has the arguments.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engines/all.hpp"
#include "planner/costs.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

/// A position that two numbers describe, as they do all that its bites leave.
class ThinForm {
 public:
  static std::optional<ThinForm> of(const Position& position) {
    if (position.rows() <= 2) return ThinForm(Kind::kRows, position.cols(), row_length(position, 2));
    if (position.cols() <= 2) return ThinForm(Kind::kColumns, position.rows(), column_height(position, 2));
    if (row_length(position, 2) == 1) return hook_of(position);
    return std::nullopt;
  }
  static ThinForm hook_of(const Position& hook) { return {Kind::kHook, hook.cols(), hook.rows()}; }

  [[nodiscard]] const char* name() const {
    if (kind_ == Kind::kHook) return "an L";
    if (kind_ == Kind::kRows) return second_ == 0 ? "one row" : "two rows";
    return second_ == 0 ? "one column" : "two columns";
  }

  [[nodiscard]] Outcome outcome() const {
    return first_ == second_ + (kind_ == Kind::kHook ? 0 : 1) ? Outcome::kP : Outcome::kN;
  }

  /// The P-positions form a chain down to the poison, and the loser can make the winner visit each.
  [[nodiscard]] std::int64_t length(bool families_known) const {
    const std::int64_t links =
        kind_ == Kind::kHook ? std::min(first_, second_) - 1 : std::min(first_ - 1, second_);
    return (families_known ? 0 : 2 * links) + (outcome() == Outcome::kN ? 1 : 0);
  }

  /// The only winning bite; or the first of the two bites of one cell, which lose slowest.
  [[nodiscard]] Bite best_bite() const {
    if (kind_ == Kind::kHook) {
      if (first_ < second_) return {.row = first_ + 1, .column = 1};
      return {.row = 1, .column = std::min(first_, second_ + 1)};
    }
    const bool in_second = first_ == second_ || (kind_ == Kind::kColumns && outcome() == Outcome::kP);
    const Bite bite = in_second ? Bite{.row = 2, .column = second_}
                                : Bite{.row = 1, .column = std::min(first_, second_ + 2)};
    return kind_ == Kind::kRows ? bite : transposed(bite);
  }

  [[nodiscard]] ThinForm after(Bite bite) const {
    if (kind_ == Kind::kHook) {
      return bite.row == 1 ? ThinForm(kind_, bite.column - 1, second_)
                           : ThinForm(kind_, first_, bite.row - 1);
    }
    if (kind_ == Kind::kColumns) bite = transposed(bite);
    return {kind_, bite.row == 1 ? bite.column - 1 : first_, std::min(second_, bite.column - 1)};
  }

  void extend_line(std::vector<Cell>& line, bool families_known) const {
    for (ThinForm form = *this; form.length(families_known) > 0; form = form.after(bite_of(line.back()))) {
      line.push_back(cell_of(form.best_bite()));
    }
  }

 private:
  enum class Kind : std::uint8_t { kRows, kColumns, kHook };
  ThinForm(Kind kind, std::int64_t first, std::int64_t second)
      : kind_(kind), first_(first), second_(second) {}

  Kind kind_;
  // The two rows, the two columns, or the row and the column of an L.
  std::int64_t first_;
  std::int64_t second_;
};

GameAnalysis settled(const std::string& method, const std::vector<Bite>& winning_moves) {
  GameAnalysis analysis = GameAnalysis::of_wins(winning_moves);
  analysis.method = "closed form: " + method;
  return analysis;
}

/// For a position with at most one winning bite.
void set_length(GameAnalysis& analysis, std::int64_t length) {
  analysis.length = length;
  if (analysis.winning_moves && !analysis.winning_moves->empty())
    analysis.winning_moves->front().length = length - 1;
}

GameAnalysis analyze_thin(const Position& position, const ThinForm& form, const Known& known,
                          bool with_moves) {
  GameAnalysis analysis = settled(
      form.name(), form.outcome() == Outcome::kN ? std::vector{form.best_bite()} : std::vector<Bite>{});
  if (!known.has_families() && reaches_own_known(known, position)) return analysis;
  set_length(analysis, form.length(known.has_families()));
  if (!with_moves) return analysis;
  form.extend_line(analysis.line.emplace(), known.has_families());
  std::vector<GameMove> moves;
  for (const Bite bite : legal_bites(position)) {
    const ThinForm left = form.after(bite);
    moves.push_back(
        {.cell = cell_of(bite), .outcome = left.outcome(), .length = left.length(known.has_families())});
  }
  std::ranges::sort(moves, is_better);
  analysis.moves = std::move(moves);
  return analysis;
}

/// (2,2) is the only opening: it answers any other bite that spares both arms, and the rest leave rectangles.
GameAnalysis analyze_square(const Position& square, const Known& known, bool with_moves) {
  constexpr Bite kOpening{.row = 2, .column = 2};
  GameAnalysis analysis = settled("a square", {kOpening});
  const Position left = square.after(kOpening);
  const GameAnalysis rest = analyze_thin(left, ThinForm::hook_of(left), known, with_moves);
  if (rest.length) set_length(analysis, *rest.length + 1);
  if (rest.line) {
    analysis.line = {cell_of(kOpening)};
    analysis.line->insert(analysis.line->end(), rest.line->begin(), rest.line->end());
  }
  return analysis;
}

GameAnalysis analyze_other(const Position& position, const Known& known) {
  GameAnalysis analysis;
  if (in_classic_family(position) || is_known(known, position)) {
    analysis = settled(in_classic_family(position) ? "the family [a+4, a+2, 2]" : "a known position", {});
    if (is_known(known, position)) {
      analysis.length = 0;
      analysis.line.emplace();
    }
  } else if (const auto bites = bites_to_classic_families(position); !bites.empty()) {
    analysis = settled("one bite from a lost family", bites);
    analysis.winning_moves_complete = false;
    if (known.has_families()) analysis.length = 1;
  } else if (is_rectangle(position)) {
    analysis.method = kStrategyStealingMethod;
    analysis.outcome = Outcome::kN;
  }
  return analysis;
}

/// `method` is empty if nothing is known without a solve, and `unknown` always is.
GameAnalysis closed_form_analysis(const Position& position, const Known& known, bool with_moves) {
  if (const auto form = ThinForm::of(position)) return analyze_thin(position, *form, known, with_moves);
  if (is_rectangle(position) && position.rows() == position.cols())
    return analyze_square(position, known, with_moves);
  return analyze_other(position, known);
}

/// For one or two rows or columns (Brouwer's formula), and for an L, whose arms are heaps of Nim.
Computed<std::int64_t> grundy_by_formula(const Solid& solid) {
  const std::vector<std::size_t> axes = solid.long_axes(2);
  if (axes.size() > 2) return std::nullopt;
  Solid board = solid.along(axes);
  if (board.sides()[0] > board.sides()[1]) board = board.along({1, 0});
  const std::int64_t first = board.sides()[1];
  const std::int64_t second = board.line_length({2, 1}, 1);
  if (second <= 1) return (first - 1) ^ (board.sides()[0] - 1);
  if (board.sides()[0] > 2) return std::nullopt;
  const std::int64_t gap = first - second;
  return (gap % 2 == 0 ? gap + (((3 * second) + 1) / 2) : std::min(gap + (second / 2), ((3 * gap) - 1) / 2)) -
         1;
}

GameAnalysis grundy_values_by_formula(const Moves& request, const Budget& budget) {
  GameAnalysis analysis{.grundy = grundy_by_formula(*request.solid)};
  if (auto bites = request.solid->legal_bites(request.most_moves)) {
    std::vector<GameMove> moves;
    for (Cell& bite : *bites) {
      budget.check();
      const std::int64_t left = *grundy_by_formula(request.solid->after(bite));
      moves.push_back(move_by_grundy(std::move(bite), left));
    }
    analysis = GameAnalysis::of_moves(std::move(moves));
  }
  return analysis;
}

GameAnalysis analysis_by_stealing(const Solid& solid) {
  if (!solid.corners().empty()) return {};
  return {.outcome = Outcome::kN, .method = kStrategyStealingMethod};
}

Offer<GameAnalysis> moves_by_formula(const Moves& request, const Terms& terms) {
  if (request.is_at_once) {
    GameAnalysis found = request.board != nullptr
                             ? closed_form_analysis(*request.board, *request.known, request.most_moves > 0)
                             : analysis_by_stealing(*request.solid);
    if (!found.outcome) return {};
    Plan plan{.estimate = {.method = found.method}, .work = Work::kLookUp};
    return {
        {.plan = std::move(plan), .run = [found = std::move(found)]() mutable { return std::move(found); }}};
  }
  if (request.solid == nullptr || request.value != Value::kGrundy || !grundy_by_formula(*request.solid))
    return {};
  return {{.plan = {.estimate = {.method = "closed form"}, .work = Work::kLookUp},
           .run = [&request, &budget = terms.budget] { return grundy_values_by_formula(request, budget); }}};
}

Offer<SharedLookUps> first_bites_by_formula(const Values& request, const Terms& terms) {
  constexpr std::int64_t kMaxBoards = 1'000'000'000;  // Keeps the count of positions within 64 bits.
  const auto box = request.asks<asked::FirstBites>() != nullptr ? request.set.box() : std::nullopt;
  if (!box || box->rows > 2) return {};
  Estimate estimate{.method = "closed form: two rows",
                    .positions = count_positions_below(Position::rectangle(*box)),
                    .seconds = static_cast<double>(box->rows * box->cols) * cost::three_rows::kOpening};
  estimate.refusal = terms.budget.refusal("the openings of " + name_of(*box), estimate);
  if (box->rows * box->cols > kMaxBoards)
    estimate.refusal = fmt::format("the limit is {} boards", kMaxBoards);
  const auto run = [losses = static_cast<std::uint64_t>(box->rows == 2 ? box->cols : 1)] {
    LookUps look_ups = LookUps::of_wins(openings_of_two_rows);
    look_ups.count_p = [losses] { return losses; };
    return shared(std::move(look_ups));
  };
  return {{.plan = {.estimate = estimate, .work = Work::kLookUp}, .run = run}};
}

}  // namespace

Engine formulas() { return {.values = first_bites_by_formula, .moves = moves_by_formula}; }

}  // namespace chomp
