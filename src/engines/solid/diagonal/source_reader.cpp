#include "engines/solid/diagonal/source_reader.hpp"

#include <algorithm>

namespace chomp {

namespace {

constexpr std::size_t kLinesAtOnce = 1500;

}  // namespace

// The lines are read and written all over, so they get at least one huge page.
SourceReader::SourceReader(std::size_t most_rows, std::size_t most_columns, bool is_mirrored)
    : is_mirrored_(is_mirrored),
      lines_(std::max<std::uint64_t>(sizeof(StripLine) * (most_rows + kLinesAtOnce), Pages::kHugePage)),
      places_(most_columns) {}

void SourceReader::start(std::span<StripLine> marks, std::size_t first_column, std::size_t width) {
  marks_ = marks;
  first_column_ = first_column;
  width_ = width;
}

void SourceReader::read(const Matrix& source, const BiteMaps& rows, const BiteMaps& columns) {
  const std::size_t needed = source.rows() + 1;
  if (lines_used_ + needed > kLinesAtOnce) finish();
  StripLine* const lines = lines_.as<StripLine>() + lines_used_;
  std::uint32_t marked = pull(source, std::span(columns).first(1), lines);
  // No bite is in both halves, so those among the rows come before those among the columns join the lines.
  const std::size_t waited = waiting_.size();
  for (std::size_t bite = 1; marked > 0 && bite < rows.size(); ++bite)
    waiting_.push_back({lines, rows[bite].data(), marked});
  if (columns.size() > 1) {
    kernels_.gather(marks_, std::span(waiting_).subspan(waited));
    waiting_.resize(waited);
    marked = std::max(marked, pull(source, std::span(columns).subspan(1), lines));
  }
  if (marked == 0) return;
  lines[source.rows()] = {};
  lines_used_ += needed;
  marked_.emplace_back(lines, marked);
  waiting_.push_back({lines, rows.front().data(), marked});
}

// The transpose of the inherited marks would mark the same, so their rows are read as columns.
void SourceReader::inherit(const Matrix& parent, const BiteMaps& rows, const BiteMaps& columns) {
  finish();
  auto* const lines = lines_.as<StripLine>();
  for (std::size_t tile = 0; tile < strips_for(parent.rows()); ++tile) {
    const StripLine* const heir_marks = parent.heir_marks_of(tile);
    for (std::size_t column = 0; column < kStripWidth; ++column)
      tile_[column] = column < width_ ? heir_marks[columns.front()[first_column_ + column]] : StripLine();
    kernels_.transpose(tile_.data(), lines + (tile * kStripWidth));
  }
  lines_used_ = parent.rows();
  marked_.emplace_back(lines, lines_used_);
  waiting_.push_back({lines, rows.front().data(), static_cast<std::uint32_t>(lines_used_)});
}

void SourceReader::finish() {
  kernels_.gather(marks_, waiting_);
  for (const std::span<StripLine> lines : marked_) std::ranges::fill(lines, StripLine());
  waiting_.clear();
  marked_.clear();
  lines_used_ = 0;
}

std::uint32_t SourceReader::pull(const Matrix& source, std::span<const std::vector<std::uint32_t>> maps,
                                 StripLine* lines) {
  if (const std::size_t most = (maps.size() * width_) + 1; into_.size() < most) {
    into_.resize(most);
    columns_.resize(most);
    gaps_.resize(most);
  }
  // In passes, so that no step waits for the one before it, or for a branch.
  const auto for_each_target = [&](const auto& visit) {
    for (const std::vector<std::uint32_t>& map : maps) {
      const std::uint32_t* const targets = &map[first_column_];
      for (std::size_t column = 0, width = width_; column < width; ++column) visit(column, targets[column]);
    }
  };
  std::uint32_t* const places = places_.data();
  std::uint32_t* const distinct = columns_.data();
  std::uint32_t step = 0;
  for_each_target([&](std::size_t /*column*/, std::uint32_t target) { places[target] = step++; });
  std::uint32_t count = step = 0;
  for_each_target([&](std::size_t /*column*/, std::uint32_t target) {
    distinct[count] = target;
    count += places[target] == step++ ? 1U : 0U;
  });
  std::uint32_t marked = 0;
  for (std::uint32_t place = 0; place < count; ++place) {
    const std::uint32_t column = distinct[place];
    places[column] = place;
    const ByteView gaps = gaps_[place] = source.strips[column / kStripWidth].gaps(column % kStripWidth);
    __builtin_prefetch(gaps.data());
    marked = std::max(marked, gaps.empty() ? 0 : column + 1);
  }
  for_each_target([&, into = into_.data()](std::size_t column, std::uint32_t target) {
    into[places[target]].set(column);
  });
  kernels_.pull(std::span(gaps_).first(count), into_.data(), lines, source.rows());
  return is_mirrored_ || marked == 0 ? marked : static_cast<std::uint32_t>(source.rows());
}

}  // namespace chomp
