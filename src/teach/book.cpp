#include "teach/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engines/family/proof_cache.hpp"
#include "questions/sets/set_list.hpp"
#include "read/notation.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "teach/wording.hpp"

namespace chomp {
namespace {

Plan plan_of_replies(const Position& loss, const Budget& budget) {
  Plan plan{.estimate = estimate_book(loss), .task = "replies of the book of " + name_of_shape(loss)};
  plan.estimate.refusal = budget.refusal("the " + plan.task, plan.estimate);
  refuse_long_wait(plan, false, budget);
  if (loss.cells() > kMostCellsListed)
    plan.estimate.refusal =
        fmt::format("a book may start from 10,000 cells, and this one has {}", loss.cells());
  return plan;
}

/// A book for each winning bite, or one for a P-position, with nothing in it yet. The cheapest comes first.
std::vector<Book> blank_books(const Position& position, const SharedKnown& known,
                              const GameAnalysis& analysis) {
  std::vector<Book> books(std::max<std::size_t>(analysis.winning_moves->size(), 1),
                          {.position = position, .known = known});
  for (std::size_t index = 0; const Bite bite : analysis.winning_bites()) books[index++].opening = bite;
  std::ranges::sort(books, {}, [](const Book& book) {
    return std::pair(book.knows(book.loss()) ? 0 : count_positions_below(book.loss()), book.opening);
  });
  return books;
}

BookStart start_of(const Book& book) {
  return {.known = known_below(*book.known, book.loss()), .members = {book.losses->ranking().size() - 1}};
}

/// False if it would have more members than `most`.
bool fill(Book& book, std::uint64_t most, Solver& solver, const Budget& budget) {
  if (book.knows(book.loss())) return true;
  book.losses = plan_losses(solver, book.loss(), budget).run();
  BookStart start = start_of(book);
  start.most_members = most;
  auto members = build_book(*book.losses, start, budget);
  if (members) book.members = std::move(*members);
  return members.has_value();
}

/// The arms and fixed parts that are small enough to know by heart, the one with the most members first.
std::vector<std::pair<Arms, Rows>> common_parts(const Book& book, const Budget& budget) {
  std::map<std::pair<Arms, Rows>, int> members_over;
  for (const std::uint64_t rank : book.members.ranks) {
    budget.check();
    for (const MemberView& view : member_views(to_position(book.shown(rank)), kMostCellsByHeart)) {
      Rows fixed = view.member.fixed;
      if (view.member.arms == Arms::kRowAndColumn && !fixed.empty())
        fixed = std::max(fixed, transposed_rows(fixed));
      ++members_over[{view.member.arms, fixed}];
    }
  }
  std::vector<std::pair<Arms, Rows>> parts;
  for (const auto& [part, members] : members_over) {
    if (members > 1) parts.push_back(part);
  }
  std::ranges::sort(parts, {}, [&](const auto& part) { return std::pair(-members_over.at(part), part); });
  return parts;
}

}  // namespace

bool Book::knows(const Position& other) const { return other.cells() == 1 || is_known(*known, other); }

Rows Book::shown(std::uint64_t rank) const {
  Rows rows = losses->rows_of(rank);
  const std::uint64_t mirror = losses->mirror_of(rows).value_or(rank);
  return mirror > rank ? losses->rows_of(mirror) : std::move(rows);
}

Planned<std::shared_ptr<const ShapeLosses>> plan_losses(Solver& solver, const Position& shape,
                                                        const Budget& budget) {
  const Plans plans{plan_of_replies(shape, budget)};
  const auto run = [&solver, plans, shape, budget]() -> std::shared_ptr<const ShapeLosses> {
    require_all(plans, "the book", budget);
    const auto losses = std::make_shared<ShapeLosses>(shape);
    const ListVisit add = [&](const ListedPosition& flat) {
      losses->add(is_tall(shape) ? transposed_rows(flat.row_lengths)
                                 : Rows(flat.row_lengths.begin(), flat.row_lengths.end()));
      return true;
    };
    const SetQuestion question{.set = PositionSet::below(Solid(lying_flat(shape))),
                               .options = {.outcome_only = true, .outcome = Outcome::kP}};
    plan_list(solver, question, add, budget).run();
    return losses;
  };
  return {plans, run};
}

Book make_book(Solver& solver, const Position& position, const SharedKnown& known, Search search,
               const Budget& budget) {
  Wanted wanted = Wanted::outcomes();
  wanted.search = search;
  const GameAnalysis analysis = analyze(solver, position, wanted, budget);
  if (!analysis.winning_moves) throw LimitError(analysis.unknown.at("winning_moves"));
  std::vector<Book> books = blank_books(position, known, analysis);
  Book best = std::move(books.front());
  fill(best, BookStart().most_members, solver, budget);
  Message why_not_easiest = analysis.winning_moves_complete ? "" : "there may be other openings";
  for (Book& other : std::span(books).subspan(1)) {
    try {
      if (best.size() > 0 && fill(other, best.size() - 1, solver, budget)) std::swap(best, other);
    } catch (const LimitError& limit) {
      why_not_easiest =
          worded("{} wins too, but {}", bite_name(other.opening.value_or(Bite{})), limit.message());
    }
    other.losses.reset();
    other.members = {};
  }
  if (best.size() > 0) best.why_not_easiest = why_not_easiest;
  return best;
}

Plans plan_book(Solver& solver, const Position& position, const SharedKnown& known, const Budget& budget) {
  Plans plans = plan_analysis(solver, position, Wanted::outcomes(), budget);
  // Unless the opening can be looked up, the whole position is priced.
  Book book{.position = position, .known = known};
  if (plans.back().work == Work::kLookUp)
    book = blank_books(position, known, analyze(solver, position, Wanted::outcomes(), budget)).front();
  if (!book.knows(book.loss())) plans.push_back(plan_of_replies(book.loss(), budget));
  return plans;
}

std::vector<Shortcut> find_shortcuts(Solver& solver, const Book& book, const Budget& budget) {
  constexpr std::size_t kMostMembers = 50'000;
  constexpr std::size_t kMostTried = 8;
  constexpr std::size_t kMostGiven = 3;
  if (book.size() > kMostMembers) throw LimitError("they are sought for books of up to 50,000 positions");
  std::vector<Shortcut> shortcuts;
  for (const auto& [arms, fixed] : common_parts(book, budget)) {
    const FamilyResult result = solver.plan(Prove{.arms = arms, .fixed = fixed}, budget).run();
    if (!result.proof || result.family.pattern.offsets.empty()) continue;
    Shortcut shortcut{.family = result.family};
    if (!result.family.has(book.loss())) {
      BookStart start = start_of(book);
      for (const Position& member : result.family.members_below(book.loss(), kMostCellsListed))
        start.known.push_back(to_rows(member));
      shortcut.size = build_book(*book.losses, start, budget).value_or(BookMembers()).ranks.size();
    }
    shortcuts.insert(std::ranges::upper_bound(shortcuts, shortcut.size, {}, &Shortcut::size), shortcut);
    if (shortcuts.size() == kMostTried) break;
  }
  std::erase_if(shortcuts, [&](const Shortcut& shortcut) { return shortcut.size >= book.size(); });
  shortcuts.resize(std::min(shortcuts.size(), kMostGiven));
  return shortcuts;
}

}  // namespace chomp
