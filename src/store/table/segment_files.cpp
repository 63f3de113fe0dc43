#include "store/table/segment_files.hpp"

#include <algorithm>

namespace chomp {

File SegmentFiles::open(std::uint64_t segment) const {
  auto file = File::open(folder_ / segment_file(segment));
  if (!file) throw Damage(segment_file(segment), "it is missing");
  return std::move(*file);
}

std::size_t SegmentFiles::read(std::uint64_t segment, std::uint64_t offset, std::span<std::uint8_t> out,
                               std::uint64_t ahead) const {
  const File file = open(segment);
  const std::size_t size = file.read(offset, out);
  if (ahead > 0) file.prefetch(offset + size, ahead);
  return size;
}

SegmentHead SegmentFiles::read_head(const TableLayout& layout, std::uint64_t segment,
                                    const SegmentSummary* expected) const {
  const TableLayout::Segment place = layout.segment(segment);
  Bytes start(SegmentHead::bytes(place));
  start.resize(read(segment, 0, start, 0));
  return SegmentHead::decode(layout, place, start, expected);
}

ClusterFiles::ClusterFiles(std::filesystem::path folder, Exchange& exchange, std::vector<int> folder_of_rank,
                           std::uint64_t segments, std::uint64_t cache_bytes, Exchange::Topic topic)
    : SegmentFiles(std::move(folder)),
      exchange_(exchange),
      topic_(topic),
      folder_of_rank_(std::move(folder_of_rank)),
      holders_(segments),
      cache_(cache_bytes) {
  exchange.on(topic, [this](int /*from*/, const Words& request) {
    const File file = open(request[0]);
    const std::uint64_t offset = std::min(request[1], file.size());
    const std::uint64_t size = std::min(request[2], file.size() - offset);
    Bytes bytes;
    bytes.reserve(size + sizeof(std::uint64_t));  // The exchange adds a word.
    bytes.resize(size);
    bytes.resize(file.read(offset, bytes));
    return bytes;
  });
}

bool ClusterFiles::is_local(std::uint64_t segment) const {
  const auto folder_of = [&](int rank) { return folder_of_rank_[static_cast<std::size_t>(rank)]; };
  return !has(segment) || folder_of(holder(segment)) == folder_of(exchange_.rank());
}

std::size_t ClusterFiles::read(std::uint64_t segment, std::uint64_t offset, std::span<std::uint8_t> out,
                               std::uint64_t ahead) const {
  bytes_read_ += out.size();
  if (is_local(segment)) return SegmentFiles::read(segment, offset, out, ahead);
  const std::uint64_t page_bytes = cache_.page_bytes();
  std::size_t done = 0;
  while (done < out.size()) {
    const std::uint64_t number = (offset + done) / page_bytes;
    const PageCache::Page page = cache_.get({segment, number}, [&] {
      Bytes bytes = exchange_.ask(holder(segment), topic_, {segment, number * page_bytes, page_bytes});
      bytes_fetched_ += bytes.size();
      return bytes;
    });
    const std::size_t start = (offset + done) % page_bytes;
    if (start >= page->size()) break;
    const std::size_t size = std::min(page->size() - start, out.size() - done);
    std::copy_n(&(*page)[start], size, &out[done]);
    done += size;
  }
  return done;
}

void ChunkWindow::open(SegmentHead head) {
  head_ = std::move(head);
  first_chunk_ = end_chunk_ = 0;
}

ChunkView ChunkWindow::chunk(std::uint64_t number, std::uint64_t end) {
  const auto& chunks = head_.chunks;
  if (number < first_chunk_ || number >= end_chunk_) {
    end = std::min<std::uint64_t>(end, chunks.size());
    std::uint64_t size = chunks[number].bytes;
    std::uint64_t next = number + 1;
    for (; next < end && size + chunks[next].bytes <= window_bytes_; ++next) size += chunks[next].bytes;
    const std::uint64_t after = chunks[end - 1].offset + chunks[end - 1].bytes - chunks[number].offset - size;
    // A fresh buffer, since growing the old one would double it.
    if (size + GapList::kSlackBytes > buffer_.size())
      buffer_ = Bytes(std::max(size, std::min(2 * size, window_bytes_)) + GapList::kSlackBytes);
    first_chunk_ = end_chunk_ = number;
    filled_ = files_->read(head_.segment, chunks[number].offset, std::span(buffer_).first(size),
                           std::min(after, window_bytes_));
    end_chunk_ = next;
  }
  const std::size_t start =
      std::min<std::size_t>(chunks[number].offset - chunks[first_chunk_].offset, filled_);
  return {head_, number, ByteView(buffer_).subspan(start, filled_ - start)};
}

}  // namespace chomp
