// The two sieves for the outcomes within a solid. The diagonal sieve is the quicker on large ones, unless
// they are very long or very sparse.
#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "engines/all.hpp"
#include "engines/solid/diagonal/diagonal_sieve.hpp"
#include "engines/solid/stack/ranked_cells.hpp"
#include "engines/solid/stack/solid_outcomes.hpp"
#include "runtime/share_out.hpp"

namespace chomp {
namespace {

/// A question with its solid along the best axes, which is how both sieves and their checkpoints hold it.
struct TurnedQuestion {
  TurnedQuestion(const SolidWinsQuery& asked, const Budget& limits)
      : query(asked),
        axes(best_axes(asked.solid)),
        solid(asked.solid.along(axes)),
        layout(asked.checkpoint ? SolidCheckpoint::layout_in(*asked.checkpoint, solid) : Words()),
        // With a checkpoint, the time limit ends the work but does not refuse it.
        budget(asked.checkpoint ? limits.for_resumable_part() : limits) {}

  [[nodiscard]] bool allows(SolidCheckpoint::Sieve sieve) const {
    return layout.empty() || layout.front() == sieve;
  }
  /// The checkpoint's own must be the one that the plan has.
  [[nodiscard]] std::unique_ptr<SolidCheckpoint> open_checkpoint(const Words& planned) const {
    if (!query.checkpoint) return nullptr;
    if (!layout.empty() && layout != planned) SolidCheckpoint::reject_layout(*query.checkpoint);
    return std::make_unique<SolidCheckpoint>(*query.checkpoint, solid, planned);
  }

  SolidWinsQuery query;
  std::vector<std::size_t> axes;
  Solid solid;
  Words layout;
  Budget budget;
};

/// Takes one solid, and the openings of a box, through its offer for a SolidWinsQuery.
class SolidSieveMethod : public Method {
 public:
  using Method::offer;

  [[nodiscard]] Offer<SolidQuery> offer(const SolidQuery& query, const Terms& terms) const override {
    if (query.value != Value::kOutcome) return {};
    auto plan = offer(
        SolidWinsQuery{.solid = query.solid, .asked = {&query.solid, 1}, .checkpoint = query.checkpoint},
        terms);
    if (!plan) return {};
    const auto run = [&query, sieve = std::move(plan->run), method = plan->estimate.method] {
      const std::vector<Cell> wins = sieve().of_asked.front();
      std::vector<GameMove> moves;
      for (auto bites = query.solid.legal_bites(kMaxStackedCells); Cell & bite : *bites) {
        const Outcome left = std::ranges::count(wins, bite) > 0 ? Outcome::kP : Outcome::kN;
        moves.push_back({.cell = std::move(bite), .outcome = left});
      }
      GameAnalysis analysis = GameAnalysis::of_moves(std::move(moves));
      analysis.method = method + ", outcomes only";
      return analysis;
    };
    // Whoever names a checkpoint expects a long wait.
    return {{.estimate = plan->estimate, .task = query.checkpoint ? "" : plan->task, .run = run}};
  }

  [[nodiscard]] Offer<OpeningsQuery> offer(const OpeningsQuery& query, const Terms& terms) const override {
    if (query.set.sides.size() <= 2) return {};
    const auto whole = std::make_shared<const Solid>(query.set.sides);
    const auto boxes = std::make_shared<std::vector<Solid>>();
    Cell sides(whole->axes(), 1);
    do {
      boxes->emplace_back(sides);
    } while (advance_within(sides, whole->sides()) && boxes->size() <= kMaxStackedCells);
    auto plan =
        offer(SolidWinsQuery{.solid = *whole, .asked = *boxes, .checkpoint = query.checkpoint}, terms);
    if (!plan) return {};
    const auto run = [whole, boxes, sieve = std::move(plan->run)] {
      SolidWins wins = sieve();
      const auto openings = std::make_shared<std::map<Cell, std::vector<Cell>>>();
      for (std::size_t box = 0; box < boxes->size(); ++box)
        openings->emplace((*boxes)[box].sides(), std::move(wins.of_asked[box]));
      return Openings{.positions = wins.positions,
                      .p_positions = wins.p_positions,
                      .of = [openings](const Cell& box) { return openings->at(box); }};
    };
    return {{.estimate = plan->estimate, .run = run}};
  }
};

SolidWins sieve_by_stacks(const SolidPlan& plan, const TurnedQuestion& question) {
  constexpr std::size_t kBitesAtOnce = 1 << 18;
  const Budget& budget = question.budget;
  const SolidOutcomes outcomes(
      plan, budget, question.open_checkpoint({SolidCheckpoint::kStackSieve, plan.heads.depth}).get());
  const std::span<const Solid> asked = question.query.asked;
  SolidWins wins{.positions = outcomes.tree().size() - 1, .p_positions = outcomes.p_positions()};
  wins.of_asked.resize(asked.size());
  for (std::size_t next = 0; next < asked.size();) {
    RankedCells bites;
    std::vector<std::size_t> owners;
    for (; next < asked.size() && owners.size() < kBitesAtOnce; ++next) {
      budget.check();
      bites.add(outcomes.tree(), asked[next], question.axes);
      owners.resize(bites.cells.size(), next);
    }
    const std::vector<bool> are_p = outcomes.are_p(bites.ranks);
    for (std::size_t index = 0; index < are_p.size(); ++index) {
      if (are_p[index]) wins.of_asked[owners[index]].push_back(bites.cells[index]);
    }
  }
  return wins;
}

std::monostate losses_of_solid(const LossesQuery& query, const SolidOutcomes& outcomes,
                               const Budget& budget) {
  share_out(budget, query.threads, "reading the outcomes", outcomes.blocks(),
            [&](unsigned thread, std::uint64_t block) {
              Heights heights(outcomes.tree().levels());
              outcomes.for_each_loss(static_cast<std::size_t>(block), [&](std::uint64_t rank) {
                outcomes.tree().unrank(rank, heights);
                query.visit(thread, heights);
              });
            });
  return {};
}

class StackSieveMethod final : public SolidSieveMethod {
 public:
  using SolidSieveMethod::offer;

  [[nodiscard]] Offer<SolidWinsQuery> offer(const SolidWinsQuery& query, const Terms& terms) const override {
    const TurnedQuestion question(query, terms.budget);
    if (!question.allows(SolidCheckpoint::kStackSieve)) return {};
    const SolidPlan plan =
        plan_solid(SolidValue::kOutcome, question.solid, solid_name(query.solid), question.budget,
                   question.layout.empty() ? 0 : static_cast<std::size_t>(question.layout.back()));
    return {{.estimate = plan.estimate, .task = plan.task, .run = [plan, question] {
               return sieve_by_stacks(plan, question);
             }}};
  }

  [[nodiscard]] Offer<LossesQuery> offer(const LossesQuery& query, const Terms& terms) const override {
    if (!query.set.is_solid()) return {};
    const Solid whole = query.set.whole();
    const SolidPlan plan = plan_solid(SolidValue::kOutcome, whole, solid_name(whole), terms.budget);
    return {{.estimate = plan.estimate, .run = [&query, plan, &budget = terms.budget] {
               return losses_of_solid(query, SolidOutcomes(plan, budget), budget);
             }}};
  }
};

Words layout_of(DiagonalCut cut) {
  return {SolidCheckpoint::kDiagonalSieve, cut.x, cut.y, static_cast<std::uint64_t>(cut.offset)};
}

/// That of the checkpoint, if it has one.
std::optional<DiagonalCut> cut_to_resume(const TurnedQuestion& question) {
  const Words& words = question.layout;
  if (words.empty() || !question.query.checkpoint) return std::nullopt;
  const std::size_t axes = question.solid.axes();
  if (words.size() != 4 || words[1] >= axes || words[2] >= axes || words[1] == words[2] ||
      words[3] + kMaxStackedCells > 2 * kMaxStackedCells)
    SolidCheckpoint::reject_layout(*question.query.checkpoint);
  return {{.x = static_cast<std::size_t>(words[1]),
           .y = static_cast<std::size_t>(words[2]),
           .offset = static_cast<std::int64_t>(words[3])}};
}

class DiagonalSieveMethod final : public SolidSieveMethod {
 public:
  using SolidSieveMethod::offer;

  [[nodiscard]] Offer<SolidWinsQuery> offer(const SolidWinsQuery& query, const Terms& terms) const override {
    constexpr double kSecondsNotWorthPlanning = 0.03;
    if (terms.seconds_to_beat < kSecondsNotWorthPlanning) return {};
    const TurnedQuestion question(query, terms.budget);
    if (!question.allows(SolidCheckpoint::kDiagonalSieve)) return {};
    const auto planned = plan_diagonal_sieve(question.solid, solid_name(query.solid), question.budget,
                                             cut_to_resume(question));
    if (!planned) return {};
    const auto run = [plan = *planned, question] {
      std::vector<Solid> asked;
      for (const Solid& position : question.query.asked) asked.push_back(position.along(question.axes));
      SolidWins wins = sieve_by_diagonal(plan, asked, question.open_checkpoint(layout_of(plan.cut)).get(),
                                         question.budget);
      for (std::vector<Cell>& bites : wins.of_asked) {
        for (Cell& bite : bites) bite = widened(bite, question.axes, question.query.solid.axes());
      }
      return wins;
    };
    return {{.estimate = planned->estimate, .task = planned->task, .run = run}};
  }
};

}  // namespace

std::unique_ptr<Method> stack_sieve_method() { return std::make_unique<StackSieveMethod>(); }
std::unique_ptr<Method> diagonal_sieve_method() { return std::make_unique<DiagonalSieveMethod>(); }

}  // namespace chomp
