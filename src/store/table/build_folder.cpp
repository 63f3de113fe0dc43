#include "store/table/build_folder.hpp"

#include <algorithm>

#include "store/table/checkpoints.hpp"
#include "store/table/segment_check.hpp"

namespace chomp {
namespace {

namespace fs = std::filesystem;

/// A finished table that is built again is not touched.
void write_unless_there(const fs::path& path, const Bytes& bytes, Durability durability) {
  const auto file = File::open(path);
  if (!file || file->bytes(0, bytes.size() + 1) != bytes) write_file(path, {bytes}, durability);
}

std::optional<TableIndex> index_if_sound(const fs::path& folder, const TableLayout& layout) {
  try {
    return TableIndex::read(folder, layout.id(), layout.segments());
  } catch (const Damage&) {
    return std::nullopt;
  }
}

/// A segment and its summary, as ranks tell each other.
Words segment_words(std::uint64_t segment, const SegmentSummary& summary) {
  return {segment, summary.bytes, summary.p_positions, summary.checksum};
}

}  // namespace

BuildFolder::BuildFolder(const TableHeader& header, const fs::path& folder, Cluster& cluster,
                         Exchange& exchange, std::uint64_t cache_bytes, const Budget& budget, Role role)
    : cluster_(cluster),
      layout_(header),
      lock_(folder, cluster),
      exchange_(exchange),
      files_(folder, exchange_, lock_.holder_of_rank(), layout_.segments(), cache_bytes,
             role == Role::kWork ? Exchange::Topic::kReadWorkPage : Exchange::Topic::kReadPage),
      index_{.table_id = layout_.id(), .segments = std::vector<SegmentSummary>(layout_.segments())} {
  for (const Words& id : cluster.gather({layout_.id()})) {
    if (id.front() != layout_.id()) throw InputError("the ranks were not all given the same table to build");
  }
  if (holds_lock()) prepare_folder(role, budget);
  cluster.gather({});
  keep_sound_segments(budget);
}

bool BuildFolder::holds_lock() const {
  return lock_.holder_of_rank()[static_cast<std::size_t>(cluster_.rank())] == cluster_.rank();
}

double BuildFolder::folder_share() const {
  const std::vector<int>& holders = lock_.holder_of_rank();
  return static_cast<double>(
             std::ranges::count(holders, holders[static_cast<std::size_t>(cluster_.rank())])) /
         cluster_.size();
}

void BuildFolder::prepare_folder(Role role, const Budget& budget) {
  const fs::path& folder = files_.folder();
  // Another writer may have come and gone since the folder was looked at without the lock.
  if (role == Role::kTable && header_to_build(folder, layout_.header()).id() != layout_.id())
    throw InputError(folder.string() + " was changed by another process; run the command again");
  for (const std::string& name : Listing::of(folder).unfinished) fs::remove(folder / name);
  write_unless_there(folder / kHeaderFile, layout_.header().encode(), Durability::kItself);
  convert_checkpoints(layout_, folder, budget);
}

void BuildFolder::keep_sound_segments(const Budget& budget) {
  const std::vector<int>& holders = lock_.holder_of_rank();
  const auto self = holders.begin() + cluster_.rank();
  const auto sharers = static_cast<std::uint64_t>(std::ranges::count(holders, *self));
  const auto turn = static_cast<std::uint64_t>(std::count(holders.begin(), self, *self));
  std::vector<std::uint64_t> mine = Listing::of(files_.folder()).segments;
  std::erase_if(mine, [&](std::uint64_t segment) {
    return segment >= layout_.segments() || segment % sharers != turn;
  });

  const auto old_index = index_if_sound(files_.folder(), layout_);
  Words sound;
  for (const SegmentCheck& check : check_segments(layout_, SegmentFiles(files_.folder()), mine,
                                                  old_index ? &*old_index : nullptr, budget)) {
    if (check.faults.empty()) {
      std::ranges::copy(segment_words(check.segment, check.summary), std::back_inserter(sound));
    } else {
      // Its successor may be written to another rank's folder.
      fs::remove(files_.folder() / segment_file(check.segment));
    }
  }

  int rank = 0;
  for (const Words& words : cluster_.gather(sound)) {
    for (std::span left(words); !left.empty(); left = left.subspan(4)) {
      if (!files_.has(left.front()) || rank == cluster_.rank()) add(left, rank);
    }
    ++rank;
  }
}

std::vector<std::uint64_t> BuildFolder::missing_segments() const {
  std::vector<std::uint64_t> missing;
  for (std::uint64_t segment = 0; segment < layout_.segments(); ++segment) {
    if (!files_.has(segment)) missing.push_back(segment);
  }
  return missing;
}

void BuildFolder::add(std::span<const std::uint64_t> segment, int holder) {
  index_.segments.at(segment[0]) = {.bytes = segment[1], .p_positions = segment[2], .checksum = segment[3]};
  files_.set_holder(segment[0], holder);
  if (on_segment_) on_segment_();
}

void BuildFolder::hear(const Words& words, int holder) {
  if (!files_.has(words.front())) add(words, holder);
  const TableLayout::Segment segment = layout_.segment(words.front());
  if (holder != exchange_.rank()) slots_done_elsewhere_ += segment.slots;
  if (listener_) listener_(segment);
}

void BuildFolder::listen(Listener listener) {
  listener_ = std::move(listener);
  exchange_.on(Exchange::Topic::kSegmentDone, [this](int from, const Words& words) {
    hear(words, from);
    return Bytes();
  });
}

void BuildFolder::deliver(const SegmentEncoder& encoder) {
  const std::uint64_t number = encoder.segment();
  const Words words =
      segment_words(number, files_.has(number) ? index_.segments[number] : encoder.write(files_.folder()));
  hear(words, exchange_.rank());
  exchange_.tell_others(Exchange::Topic::kSegmentDone, words);
}

void BuildFolder::finish() {
  if (!missing_segments().empty())
    throw Error("the build ended with segments missing, which is a fault in chomp");
  if (holds_lock()) {
    write_unless_there(files_.folder() / kIndexFile, index_.encode(), Durability::kAllBefore);
    fs::remove_all(work_folder());
  }
  cluster_.gather({});
}

}  // namespace chomp
