#include "questions/analysis/one_position.hpp"

#include <algorithm>
#include <utility>

#include "questions/analysis/read_values.hpp"
#include "rules/counting.hpp"

namespace chomp {
namespace {

Offer<GameAnalysis> for_one_position(Offer<GameAnalysis> offer, const Values& request, const Budget& budget) {
  if (!offer) return offer;
  Plan& plan = offer->plan;
  if (plan.work == Work::kOneOff) plan.work = Work::kOneOfMany;
  // Whoever names a checkpoint expects a long wait.
  if (!plan.task.empty() && !request.checkpoint)
    refuse_long_wait(plan, request.value == Value::kLength, budget);
  return offer;
}

Rows rows_after(Rows rows, Bite bite) {
  cut(rows, static_cast<Level>(bite.row - 1), static_cast<int>(bite.column - 1));
  return rows;
}

bool has_few_enough_bites(const Position& board, std::size_t most_moves) {
  return std::cmp_less_equal(board.cells() - 1, most_moves);
}

GameAnalysis read_outcomes_of_solid(const Solid& solid, const LookUps& look_ups) {
  const std::vector<Cell>& wins = look_ups.solid_wins.of_asked.front();
  std::vector<GameMove> moves;
  for (auto bites = solid.legal_bites(std::numeric_limits<int>::max()); Cell & bite : *bites) {
    const Outcome left = std::ranges::count(wins, bite) > 0 ? Outcome::kP : Outcome::kN;
    moves.push_back({.cell = std::move(bite), .outcome = left});
  }
  GameAnalysis analysis = GameAnalysis::of_moves(std::move(moves));
  analysis.method = look_ups.method + ", outcomes only";
  return analysis;
}

}  // namespace

BoardRequests::BoardRequests(const Position& position, const SharedKnown& known)
    : moves_{.board = &position}, values_{.set = essential_shape(position), .known = known} {}

const BoardRequests& BoardRequests::of(Value value, Detail detail) {
  moves_.value = values_.value = value;
  values_.asked = asked::Bites{detail};
  values_.look_ups = 1;
  if (detail < Detail::kAllMoves) return *this;
  const auto cells = static_cast<double>(values_.set.shape()->cells());
  values_.look_ups = detail == Detail::kBestPlay ? cells * cells / 16 : cells / 2;
  return *this;
}

Offer<GameAnalysis> BoardRequests::operator()(const Engine& engine, const Terms& terms) const {
  if (auto own = engine.offer(moves_, terms)) return for_one_position(std::move(own), values_, terms.budget);
  const auto read = [this](const SharedLookUps& look_ups) {
    return read_board(*moves_.board, *values_.set.shape(), values_.value,
                      values_.asks<asked::Bites>()->detail, *look_ups);
  };
  return for_one_position(then(engine.offer(values_, terms), read), values_, terms.budget);
}

SolidRequests::SolidRequests(const Solid& solid, Value value, std::size_t most_moves,
                             const Checkpoint& checkpoint)
    : moves_{.solid = &solid, .value = value, .most_moves = most_moves},
      values_{.set = solid, .value = value, .asked = asked::Bites{}, .checkpoint = checkpoint},
      axes_(solid.long_axes(2)) {
  constexpr std::int64_t kMostRows = 1024;
  if (value == Value::kOutcome) values_.asked = asked::Solids{{solid}};
  if (value != Value::kGrundy || axes_.size() > 2) return;
  const Cell sides = solid.along(axes_).sides();
  if (std::ranges::min(sides) > kMostRows || std::ranges::max(sides) > kMaxCols) return;
  if (sides[0] > sides[1]) std::swap(axes_[0], axes_[1]);
  const Position flat = solid.along(axes_).position();
  const auto for_each_board = [flat, most_moves](const std::function<void(const Rows&)>& visit) {
    const Rows whole = to_rows(flat);
    visit(whole);
    if (!has_few_enough_bites(flat, most_moves)) return;
    for (const Bite bite : legal_bites(flat)) visit(rows_after(whole, bite));
  };
  board_ = {
      .set = flat,
      .value = value,
      .asked = asked::Boards{for_each_board},
      .largest = static_cast<int>(std::min<std::int64_t>(likely_largest_grundy(flat), values_.largest))};
}

GameAnalysis SolidRequests::read_grundy_of_board(const LookUps& look_ups) const {
  const Position flat = moves_.solid->along(axes_).position();
  const Rows whole = to_rows(flat);
  if (!has_few_enough_bites(flat, moves_.most_moves)) return {.grundy = look_ups.value(whole)};
  std::vector<GameMove> moves;
  for (const Bite bite : legal_bites(flat))
    moves.push_back(move_by_grundy(widened(cell_of(bite), axes_, moves_.solid->axes()),
                                   look_ups.value(rows_after(whole, bite))));
  return GameAnalysis::of_moves(std::move(moves));
}

Offer<GameAnalysis> SolidRequests::operator()(const Engine& engine, const Terms& terms) const {
  Offer<GameAnalysis> offer = engine.offer(moves_, terms);
  if (!offer && board_)
    offer = then(engine.offer(*board_, terms),
                 [this](const SharedLookUps& all) { return read_grundy_of_board(*all); });
  if (!offer) {
    offer = then(engine.offer(values_, terms), [this](const SharedLookUps& all) {
      return values_.value == Value::kOutcome ? read_outcomes_of_solid(*moves_.solid, *all)
                                              : read_solid(*moves_.solid, values_.value, *all);
    });
  }
  return for_one_position(std::move(offer), values_, terms.budget);
}

}  // namespace chomp
