#include "store/table/table.hpp"

#include <fmt/format.h>

#include "rules/geometry.hpp"
#include "store/table/checked_chunks.hpp"
#include "store/table/folder.hpp"

namespace chomp {
namespace {

namespace fs = std::filesystem;

TableInfo describe_header(const TableLayout& layout) {
  const TableSubject& subject = layout.header().subject;
  return {.version = layout.header().grain.version(),
          .box = subject.box,
          .lengths = subject.lengths,
          .knows_families = subject.knows_families,
          .known_positions = subject.known_positions,
          .positions = layout.pieces().ranking().size() - 1,
          .segments = layout.segments(),
          .bytes = layout.header().encode().size()};
}

}  // namespace

TableLayout read_layout(const fs::path& folder) {
  // Listing a large folder would slow the first answer, so that is left for when there is no header.
  if (std::error_code ignored; folder.empty() || !fs::exists(folder / kHeaderFile, ignored))
    Listing::of_table(folder);
  return TableLayout(TableHeader::read(folder));
}

Table::Table(const std::shared_ptr<const SegmentFiles>& files)
    : files_(files),
      layout_(read_layout(files->folder())),
      index_(TableIndex::read(files->folder(), layout_.id(), layout_.segments())) {}

Box Table::box() const { return lying_flat(subject().box); }

bool Table::holds(Box box) const { return box.rows <= this->box().rows && box.cols <= this->box().cols; }

std::shared_ptr<CheckedChunks> Table::checked_chunks(const CheckedChunks* full) const {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<CheckedChunks> chunks = checked_chunks_.lock();
  if (!chunks || chunks.get() == full) checked_chunks_ = chunks = std::make_shared<CheckedChunks>(*this);
  return chunks;
}

TableInfo describe(const TableLayout& layout, const TableIndex& index) {
  TableInfo info = describe_header(layout);
  const Bytes sealed = index.encode();
  std::uint64_t p_positions = 0;
  for (const SegmentSummary& segment : index.segments) {
    p_positions += segment.p_positions;
    info.bytes += segment.bytes;
  }
  info.bytes += sealed.size();
  info.segments_present = info.segments;
  info.p_positions = p_positions;
  info.hash = fmt::format("{:016x}", seal_of(sealed));
  return info;
}

TableInfo describe_table(const fs::path& folder) {
  const TableLayout layout = read_layout(folder);
  Listing listing = Listing::of(folder);
  std::erase_if(listing.segments, [&](std::uint64_t segment) { return segment >= layout.segments(); });
  TableInfo info = listing.has_index
                       ? describe(layout, TableIndex::read(folder, layout.id(), layout.segments()))
                       : describe_header(layout);
  info.segments_present = listing.segments.size();
  if (listing.has_index) return info;
  for (const std::uint64_t segment : listing.segments) {
    if (const auto file = File::open(folder / segment_file(segment))) info.bytes += file->size();
  }
  return info;
}

std::shared_ptr<const Table> open_table(const fs::path& folder) {
  // The table outlives any change of the working folder.
  return std::make_shared<const Table>(
      std::make_shared<const SegmentFiles>(folder.empty() ? folder : fs::absolute(folder)));
}

}  // namespace chomp
