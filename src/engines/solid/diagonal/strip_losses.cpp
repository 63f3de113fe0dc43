#include "engines/solid/diagonal/strip_losses.hpp"

#include <algorithm>

namespace chomp {

StripLosses::StripLosses(std::span<const Bytes> columns) : columns_(columns.size()) {
  std::size_t size = sizeof(End) * columns_;
  for (const Bytes& column : columns) size += column.size();
  bytes_.reserve(size);
  bytes_.resize(sizeof(End) * columns_);
  End end = 0;
  for (std::size_t column = 0; column < columns_; ++column) {
    end += static_cast<End>(columns[column].size());
    std::memcpy(&bytes_[sizeof end * column], &end, sizeof end);
    bytes_.insert(bytes_.end(), columns[column].begin(), columns[column].end());
  }
}

std::optional<StripLosses> StripLosses::take_from(ByteView& bytes, std::size_t columns) {
  std::vector<End> ends(columns);
  const std::size_t head = sizeof(End) * columns;
  if (bytes.size() < head) return std::nullopt;
  std::memcpy(ends.data(), bytes.data(), head);
  if (!std::ranges::is_sorted(ends) || bytes.size() - head < ends.back()) return std::nullopt;
  const ByteView own = bytes.first(head + ends.back());
  bytes = bytes.subspan(own.size());
  StripLosses strip;
  strip.columns_ = columns;
  strip.bytes_.assign(own.begin(), own.end());
  return strip;
}

bool StripLosses::has(std::size_t row, std::size_t column) const {
  std::size_t reached = 0;
  for (const std::uint8_t gap : gaps(column)) {
    reached += gap;
    if (reached >= row && gap != kSkipGap) return reached == row;
  }
  return false;
}

}  // namespace chomp
