#include "questions/sets/set_index.hpp"

#include <memory>

namespace chomp {
namespace {

std::variant<Ranking, CellRanking, StackTree> ranks_of(const PositionSet& set, const Budget& budget) {
  if (const auto shape = set.shape()) return Ranking(to_rows(*shape));
  if (!set.is_solid()) return CellRanking(set.cells);
  return StackTree(set.whole(), set.sides.size() - 1, "positions of " + solid_name(set.whole()), budget);
}

}  // namespace

SetIndex::SetIndex(const PositionSet& set, const Budget& budget) : ranks_(ranks_of(set, budget)) {}

std::uint64_t SetIndex::size() const {
  return std::visit([](const auto& ranks) { return ranks.size(); }, ranks_);
}

std::uint64_t SetIndex::rank(std::span<const int> rows) const {
  return std::visit([&](const auto& ranks) { return ranks.rank(rows); }, ranks_);
}

void SetIndex::unrank(std::uint64_t rank, Rows& rows) const {
  std::visit([&](const auto& ranks) { ranks.unrank(rank, rows); }, ranks_);
}

Numbering numbering_by_rank(const PositionSet& set, const Budget& budget) {
  const auto index = std::make_shared<const SetIndex>(set, budget);
  return {.number_of = [index](const Rows& rows) { return index->rank(rows); },
          .rows_at =
              [index, levels = SetWalk(set).rows().size()](std::uint64_t rank) {
                Rows rows(levels);
                index->unrank(rank, rows);
                return rows;
              }};
}

}  // namespace chomp
