#include "questions/sets/group_tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <ranges>

#include "chomp/error.hpp"
#include "runtime/quantities.hpp"

namespace chomp {

GroupTally::GroupTally(std::span<const GroupKey> keys, BoardSize largest, double most_bytes)
    : keys_(keys.begin(), keys.end()), most_bytes_(most_bytes) {
  constexpr std::uint64_t kMostInArray = 1 << 17;
  // No length, Grundy value or number of winning moves passes the cells.
  const std::array most{largest.cells, largest.rows,  largest.cols,
                        largest.cells, largest.cells, largest.cells};
  std::uint64_t codes = 1;
  for (const GroupKey key : keys | std::views::reverse) {
    const auto values = static_cast<std::uint64_t>(most.at(static_cast<std::size_t>(key))) + 1;
    if (codes > std::numeric_limits<std::uint64_t>::max() / values)
      throw LimitError("the groups are too many to number in 64 bits; count by fewer keys");
    steps_.at(static_cast<std::size_t>(key)) = codes;
    codes *= values;
  }
  if (codes <= kMostInArray) few_.resize(static_cast<std::size_t>(codes));
}

GroupCounts& GroupTally::among_many(std::uint64_t code) {
  if (static_cast<double>(many_.size()) * kBytesPerGroup > most_bytes_)
    throw LimitError(
        fmt::format("the groups outgrew {} of memory; count by fewer keys", describe_bytes(most_bytes_)));
  return many_[code];
}

template <typename Visit>
void GroupTally::for_each(const Visit& visit) const {
  for (std::uint64_t code = 0; const GroupCounts& counts : few_) visit(code++, counts);
  for (const auto& [code, counts] : many_) visit(code, counts);
}

void GroupTally::add(const GroupTally& other) {
  other.for_each([&](std::uint64_t code, GroupCounts counts) {
    GroupCounts& own = at_code(code);
    own.positions += counts.positions;
    own.p_positions += counts.p_positions;
  });
}

std::vector<CountedGroup> GroupTally::groups() const {
  std::vector<CountedGroup> groups;
  for_each([&](std::uint64_t code, GroupCounts counts) {
    if (counts.positions == 0 && counts.p_positions == 0) return;
    CountedGroup& group = groups.emplace_back(CountedGroup{counts});
    for (std::size_t place = 0; place < keys_.size(); ++place) {
      const std::uint64_t step = steps_.at(static_cast<std::size_t>(keys_[place]));
      group.values.at(place) = static_cast<int>(code / step);
      code %= step;
    }
  });
  std::ranges::sort(groups, {}, &CountedGroup::values);
  return groups;
}

}  // namespace chomp
