// The value sieve takes the Grundy values and the winning moves of any boards of two sides. The three-row
// Grundy sieve reaches much further, for a few boards at a time.
#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "engines/all.hpp"
#include "engines/board/block/value_table.hpp"
#include "engines/board/three_rows/three_row_grundy.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// A board of a SolidQuery as a GrundyQuery: it asks for the board, and then for what each bite leaves.
class BoardAndBites {
 public:
  /// Null unless the solid is a board that a sieve could take.
  static std::shared_ptr<const BoardAndBites> of(const SolidQuery& query) {
    constexpr std::int64_t kMostRows = 1024;
    std::vector<std::size_t> axes = query.solid.long_axes(2);
    if (query.value != Value::kGrundy || axes.size() > 2) return nullptr;
    const Cell sides = query.solid.along(axes).sides();
    if (std::ranges::min(sides) > kMostRows || std::ranges::max(sides) > kMaxCols) return nullptr;
    if (sides[0] > sides[1]) std::swap(axes[0], axes[1]);
    return std::make_shared<const BoardAndBites>(query, std::move(axes));
  }

  BoardAndBites(const SolidQuery& query, std::vector<std::size_t> axes)
      : all_axes_(query.solid.axes()),
        axes_(std::move(axes)),
        flat_(query.solid.along(axes_).position()),
        with_bites_(std::cmp_less_equal(flat_.cells() - 1, query.most_moves)) {}

  [[nodiscard]] const GrundyQuery& query() const { return query_; }

  [[nodiscard]] GameAnalysis analysis(const std::vector<int>& values) const {
    if (!with_bites_) return {.grundy = values.front()};
    std::vector<GameMove> moves;
    for (const Bite bite : legal_bites(flat_))
      moves.push_back(move_by_grundy(widened(cell_of(bite), axes_, all_axes_), values[moves.size() + 1]));
    return GameAnalysis::of_moves(std::move(moves));
  }

 private:
  void for_each_asked(const GrundyQuery::Visit& visit) const {
    const Rows whole = to_rows(flat_);
    visit(whole);
    if (!with_bites_) return;
    for (Rows left; const Bite bite : legal_bites(flat_)) {
      left = whole;
      cut(left, static_cast<Level>(bite.row - 1), static_cast<int>(bite.column - 1));
      visit(left);
    }
  }

  std::size_t all_axes_;
  std::vector<std::size_t> axes_;
  Position flat_;
  bool with_bites_;
  GrundyQuery query_{.shape = flat_,
                     .likely_largest = likely_largest_grundy(flat_),
                     .for_each_asked = std::bind_front(&BoardAndBites::for_each_asked, this)};
};

/// Takes the Grundy values of one board and its bites through its offer for a GrundyQuery.
class GrundyMethod : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<SolidQuery> offer(const SolidQuery& query, const Terms& terms) const override {
    const auto board = BoardAndBites::of(query);
    auto plan = board ? offer(board->query(), terms) : std::nullopt;
    if (!plan) return {};
    return {{.estimate = std::move(plan->estimate),
             .task = std::move(plan->task),
             .work = plan->work,
             .run = [board, run = std::move(plan->run)] { return board->analysis(run()); }}};
  }
};

struct KeptGrundy final : KeptSolve {
  KeptGrundy(Position flat, const SievePlan& plan)
      : shape(std::move(flat)), table(std::make_unique<ValueTable>(Measure::kGrundy, plan)) {}
  [[nodiscard]] std::uint64_t bytes() const override { return table ? table->bytes() : 0; }
  void release() override { table.reset(); }

  [[nodiscard]] bool has_all(const GrundyQuery& query) const {
    bool has_all = true;
    query.for_each_asked([&](const Rows& rows) {
      has_all = has_all && table->values().at(table->ranking().rank(rows)) != RankValues::kUnknown;
    });
    return has_all;
  }
  [[nodiscard]] std::vector<int> solve(const GrundyQuery& query, const Budget& budget) const {
    std::vector<int> values;
    query.for_each_asked(
        [&](const Rows& rows) { values.push_back(table->solve_for(table->ranking().rank(rows), budget)); });
    return values;
  }

  Position shape;
  std::unique_ptr<ValueTable> table;
};

class ValueSieveMethod final : public GrundyMethod {
 public:
  using GrundyMethod::offer;

  [[nodiscard]] Offer<GrundyQuery> offer(const GrundyQuery& query, const Terms& terms) const override {
    const auto covers = [&](const KeptGrundy& held) {
      return held.table && contains(held.shape, query.shape);
    };
    if (const auto* kept = terms.cache.find<KeptGrundy>(
            [&](const KeptGrundy& held) { return covers(held) && held.has_all(query); }))
      return {{.estimate = {.method = "value sieve"},
               .work = Work::kLookUp,
               .run = [&query, kept, &budget = terms.budget] { return kept->solve(query, budget); }}};
    const SievePlan plan =
        plan_value_sieve(Measure::kGrundy, query.shape, query.likely_largest, terms.budget);
    const auto run = [&query, plan, terms] {
      // The same shape, solved to a smaller value, is solved on.
      const auto* kept = terms.cache.find<KeptGrundy>(
          [&](const KeptGrundy& held) { return held.table && held.shape == query.shape; });
      return (kept != nullptr ? *kept : terms.cache.add<KeptGrundy>(query.shape, plan))
          .solve(query, terms.budget);
    };
    return {{.estimate = plan.estimate, .task = plan.task, .work = Work::kKept, .run = run}};
  }

  [[nodiscard]] Offer<MeasureQuery> offer(const MeasureQuery& query, const Terms& terms) const override {
    const auto shape = query.set.shape();
    if (!shape) return {};
    const SievePlan plan =
        plan_value_sieve(query.measure, *shape,
                         std::min<std::int64_t>(query.largest, likely_largest_grundy(*shape)), terms.budget);
    const auto run = [&query, plan, &budget = terms.budget]() -> MeasureQuery::Answer {
      const auto table = std::make_shared<ValueTable>(query.measure, plan);
      table->solve_up_to(query.largest, budget);
      return [table](std::uint64_t rank) { return table->values().at(rank); };
    };
    return {{.estimate = plan.estimate, .run = run}};
  }
};

class ThreeRowGrundyMethod final : public GrundyMethod {
 public:
  using GrundyMethod::offer;

  [[nodiscard]] Offer<GrundyQuery> offer(const GrundyQuery& query, const Terms& terms) const override {
    if (query.shape.rows() != 3) return {};
    const ThreeRowGrundyPlan plan = plan_three_row_grundy(query.shape, query.likely_largest, terms.budget);
    const auto run = [&query, plan, &budget = terms.budget] {
      std::vector<ThreeLengths> asked;
      query.for_each_asked([&](const Rows& rows) { std::ranges::copy(rows, asked.emplace_back().begin()); });
      return three_row_grundy_values(plan, asked, budget);
    };
    return {{.estimate = plan.estimate, .task = plan.task, .run = run}};
  }
};

}  // namespace

std::unique_ptr<Method> value_sieve_method() { return std::make_unique<ValueSieveMethod>(); }
std::unique_ptr<Method> three_row_grundy_method() { return std::make_unique<ThreeRowGrundyMethod>(); }

}  // namespace chomp
