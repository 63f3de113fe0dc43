#include "teach/cheat_sheet.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "questions/analysis/analyze.hpp"
#include "questions/census/census.hpp"
#include "read/notation.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

int cells_of(const Rows& rows) { return std::reduce(rows.begin(), rows.end()); }

/// A family is worth its place if two of its members fit.
void add_families(CheatSheet& sheet, Box box, Arms arms, int most_cells, Solver& solver,
                  const Budget& budget) {
  constexpr std::size_t kExamples = 3;
  constexpr int kMembersTried = 8;
  std::vector<Rows> parts = parts_within(Rows(static_cast<std::size_t>(most_cells), most_cells));
  std::erase_if(parts, [&](const Rows& part) {
    const bool is_transpose = arms == Arms::kRowAndColumn && !part.empty() && part < transposed_rows(part);
    return cells_of(part) > most_cells || is_transpose;
  });
  for (const Rows& part : parts) {
    const FamilyResult result = solver.plan(Prove{.arms = arms, .fixed = part}, budget).run();
    const Pattern& pattern = result.family.pattern;
    if (!result.proof || pattern.offsets.empty()) continue;
    CheatSheet::Entry entry{.family = result.family};
    for (int b = pattern.start(); b < pattern.start() + kMembersTried && entry.examples.size() < kExamples;
         ++b) {
      const Position member = result.family.member(b).position();
      if (member.cells() == 1) continue;
      if (fits(member, box)) {
        entry.examples.push_back(member);
      } else if (fits(member, transposed(box))) {
        entry.examples.push_back(member.transposed());
      }
    }
    if (entry.examples.size() >= (part.empty() ? 1 : 2)) sheet.families.push_back(std::move(entry));
  }
}

/// Short losses are small, so a large board gives up its far rows and columns.
Box searched_corner(Box box) {
  constexpr double kMostPositions = 2e8;
  constexpr std::int64_t kLongestSide = 100;
  box = {.rows = std::min(box.rows, kLongestSide), .cols = std::min(box.cols, kLongestSide)};
  while (count_positions_below(Position::rectangle(box)) > kMostPositions)
    --(box.rows > box.cols ? box.rows : box.cols);
  return box;
}

/// Tells from which positions a reader can go on leaving the sheet's shapes until the game is won.
class SheetReader {
 public:
  SheetReader(const CheatSheet& sheet, const Budget& budget) : sheet_(sheet), budget_(budget) {
    for (const Census::Group& group : sheet.short_losses) {
      for (const Solid& example : group.examples)
        listed_.insert({example.position(), example.position().transposed()});
    }
  }

  bool can_leave(const Position& position) {
    // The classic families answer every bite among themselves.
    if (position.cells() == 1 || in_classic_family(position)) return true;
    if (position.cells() > kMostCellsListed || !is_on_sheet(position)) return false;
    if (const auto found = verdicts_.find(position); found != verdicts_.end()) return found->second;
    budget_.check();
    const bool verdict = std::ranges::all_of(legal_bites(position), [&](Bite bite) {
      const Position bitten = position.after(bite);
      return std::ranges::any_of(legal_bites(bitten),
                                 [&](Bite reply) { return can_leave(bitten.after(reply)); });
    });
    return verdicts_[position] = verdict;
  }

 private:
  [[nodiscard]] bool is_on_sheet(const Position& position) const {
    const auto repeats_in = [&](const Family& family, bool turned) {
      const auto view = view_as(position, family.arms, turned, cells_of(family.fixed));
      return view &&
             view->member == family.member(std::max<std::int64_t>(view->member.b, family.pattern.start()));
    };
    return listed_.contains(position) ||
           std::ranges::any_of(sheet_.families, [&](const CheatSheet::Entry& entry) {
             return repeats_in(entry.family, false) || repeats_in(entry.family, true);
           });
  }

  const CheatSheet& sheet_;
  const Budget& budget_;
  std::set<Position> listed_;
  std::map<Position, bool> verdicts_;
};

CheatSheet make_cheat_sheet(Solver& solver, Box box, const Planned<Census>& census, const Budget& budget) {
  constexpr int kMostCellsBelow = 5;
  constexpr int kMostCellsInCore = 3;
  CheatSheet sheet{.searched = searched_corner(box)};
  const GameAnalysis analysis = analyze(solver, Position::rectangle(box), Wanted::outcomes(), budget);
  if (analysis.winning_moves) sheet.openings = analysis.winning_bites();
  if (!sheet.openings) sheet.why_no_openings = analysis.unknown.at("winning_moves");
  add_families(sheet, box, Arms::kTwoRows, kMostCellsBelow, solver, budget);
  add_families(sheet, box, Arms::kRowAndColumn, kMostCellsInCore, solver, budget);
  std::ranges::sort(sheet.families, {}, [](const CheatSheet::Entry& entry) {
    const Family& family = entry.family;
    return std::tuple(cells_of(family.fixed) * (family.arms == Arms::kTwoRows ? 1 : 3), family.arms,
                      family.fixed);
  });
  sheet.short_losses = census.run().short_losses;
  SheetReader reader(sheet, budget);
  sheet.is_complete =
      analysis.outcome == Outcome::kP || std::ranges::any_of(analysis.winning_bites(), [&](Bite opening) {
        return reader.can_leave(Position::rectangle(box).after(opening));
      });
  return sheet;
}

}  // namespace

Planned<CheatSheet> plan_cheat_sheet(Solver& solver, Box box, const Budget& budget) {
  require_representable(box);
  budget.require("the board", {.memory_bytes = bytes_of_rows(box.rows)});
  const auto census = plan_census(solver, {.sides = sides_of(searched_corner(box))},
                                  std::make_shared<const Known>(Known::families()), budget);
  Plans openings = plan_analysis(solver, Position::rectangle(box), Wanted::outcomes(), budget);
  // A sheet can go without its openings.
  std::erase_if(openings, [](const Plan& plan) { return plan.estimate.refusal.has_value(); });
  return {openings + census.plans,
          [&solver, box, census, budget] { return make_cheat_sheet(solver, box, census, budget); }};
}

}  // namespace chomp
