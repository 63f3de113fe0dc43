#include "teach/certified_book.hpp"

#include <algorithm>
#include <set>

#include "rules/bites.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

std::vector<std::uint64_t> members_from(const ShapeLosses& losses, const BookStart& start,
                                        const Budget& budget) {
  return build_book(losses, start, budget).value_or(BookMembers()).ranks;
}

CertifiedBook certify_all_openings(const Position& position, std::shared_ptr<const ShapeLosses> losses,
                                   const Budget& budget) {
  CertifiedBook book{.position = position, .has_all_openings = true};
  std::set<std::uint64_t> left;
  const auto add_if_it_wins = [&](Level row, int length, std::uint64_t child) {
    if (!losses->is_p(child)) return;
    book.openings.push_back({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
    if (child != kPoisonRank)
      left.insert(std::min(child, losses->mirror_of(losses->rows_of(child)).value_or(child)));
  };
  for_each_ranked_bite(*losses, to_rows(position), losses->ranking().size() - 1, add_if_it_wins);
  std::ranges::sort(book.openings);
  book.members =
      members_from(*losses, {.members = {left.begin(), left.end()}, .answers_shape = true}, budget);
  book.losses = std::move(losses);
  return book;
}

}  // namespace

CertifiedBook certify(Solver& solver, const Book& book, const Budget& budget) {
  CertifiedBook whole{.position = book.position, .losses = book.losses, .members = book.members.ranks};
  if (book.opening) whole.openings = {*book.opening};
  if (book.loss().cells() == 1 || knows_the_same(*book.known, *nothing_known())) return whole;
  if (book.size() == 0) {
    whole.losses = plan_losses(solver, book.loss(), budget).run();
    whole.members = {whole.losses->ranking().size() - 1};
  }
  whole.members = members_from(*whole.losses, {.members = whole.members}, budget);
  return whole;
}

Planned<CertifiedBook> plan_all_openings(Solver& solver, const Position& position, const Budget& budget) {
  return plan_losses(solver, position, budget)
      .then([position, budget](std::shared_ptr<const ShapeLosses> losses) {
        return certify_all_openings(position, std::move(losses), budget);
      });
}

}  // namespace chomp
