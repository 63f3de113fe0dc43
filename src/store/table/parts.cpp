#include "store/table/parts.hpp"

#include <numeric>

#include "store/table/folder.hpp"
#include "store/table/table.hpp"

namespace chomp {

TableParts::TableParts(const std::filesystem::path& folder, Cluster& cluster) : exchange_(cluster) {
  constexpr std::uint64_t kCacheBytes = 64 << 20;
  const TableLayout layout = read_layout(folder);
  for (const Words& id : cluster.gather({layout.id()})) {
    if (id.front() != layout.id()) throw InputError("the ranks' folders hold parts of different tables");
  }
  std::vector<int> folder_of_rank(static_cast<std::size_t>(cluster.size()));
  std::iota(folder_of_rank.begin(), folder_of_rank.end(), 0);
  files_ = std::make_shared<ClusterFiles>(folder, exchange_, std::move(folder_of_rank), layout.segments(),
                                          kCacheBytes);
  int rank = 0;
  for (const Words& segments : cluster.gather(Listing::of(folder).segments)) {
    for (const std::uint64_t segment : segments) {
      if (segment < layout.segments() && !files_->has(segment)) files_->set_holder(segment, rank);
    }
    ++rank;
  }
}

}  // namespace chomp
