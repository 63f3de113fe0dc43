#include "engines/board/block/gap_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>

#include "engines/bits/word.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/board/block/gap_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

constexpr std::size_t kGroup = 8;

/// Writes the gaps of at most one group at `next`, which it advances, and returns their flags.
std::uint8_t encode_group(std::span<const std::uint16_t> slots, std::uint16_t previous, std::uint8_t*& next) {
  unsigned flags = 0;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const auto gap = static_cast<std::uint16_t>(slots[i] - previous);
    previous = slots[i];
    const unsigned wide = gap > 255 ? 1 : 0;
    std::memcpy(next, &gap, sizeof gap);
    next += 1 + wide;
    flags |= wide << i;
  }
  return static_cast<std::uint8_t>(flags);
}

/// find_slot() from a group's start on: `done` slots are passed, and the last of them was `slot`.
int find_slot_from(GapList list, std::size_t done, const std::uint8_t* gap, unsigned slot, unsigned wanted) {
  for (const std::uint8_t* flags = list.flags(); done < list.size(); ++done) {
    const unsigned wide = (static_cast<unsigned>(flags[done / kGroup]) >> (done % kGroup)) & 1U;
    slot += gap[0] + (wide * 256 * gap[wide]);
    if (slot >= wanted) return slot == wanted ? static_cast<int>(done) : -1;
    gap += 1 + wide;
  }
  return -1;
}

#if HWY_TARGET == HWY_SCALAR

int find_slot(GapList list, std::uint16_t wanted) { return find_slot_from(list, 0, list.gaps(), 0, wanted); }

std::uint8_t encode_inner_group(const std::uint16_t* slots, std::uint8_t*& next) {
  return encode_group({slots, kGroup}, slots[-1], next);
}

std::size_t unpack(GapList list, std::uint16_t* slots) {
  list.for_each([&](std::uint32_t slot) {
    *slots++ = static_cast<std::uint16_t>(slot);
    return true;
  });
  return list.size();
}

#else

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::Full128<std::uint8_t> kBytes;
constexpr hn::Full128<std::uint16_t> kSlots;

/// For each flag byte: the shuffle that spreads eight gaps over 16-bit lanes. 0x80 selects zero.
alignas(16) constexpr auto kSpreadGaps = [] {
  std::array<std::array<std::uint8_t, 16>, 256> shuffles{};
  for (unsigned flags = 0; flags < shuffles.size(); ++flags) {
    std::uint8_t next = 0;
    for (std::size_t gap = 0; gap < kGroup; ++gap) {
      shuffles[flags][2 * gap] = next++;
      shuffles[flags][(2 * gap) + 1] = ((flags >> gap) & 1U) != 0 ? next++ : 0x80;
    }
  }
  return shuffles;
}();

/// The shuffles that undo those.
alignas(16) constexpr auto kPackGaps = [] {
  std::array<std::array<std::uint8_t, 16>, 256> shuffles{};
  for (std::size_t flags = 0; flags < shuffles.size(); ++flags) {
    for (std::uint8_t byte = 0; byte < 16; ++byte) {
      if (kSpreadGaps[flags][byte] < 16) shuffles[flags][kSpreadGaps[flags][byte]] = byte;
    }
  }
  return shuffles;
}();

/// encode_group() for a full group that has a slot before it.
HWY_INLINE std::uint8_t encode_inner_group(const std::uint16_t* slots, std::uint8_t*& next) {
  const auto gaps = hn::Sub(hn::LoadU(kSlots, slots), hn::LoadU(kSlots, slots - 1));
  std::array<std::uint8_t, 8> narrow{};
  hn::StoreMaskBits(kSlots, hn::Eq(hn::ShiftRight<8>(gaps), hn::Zero(kSlots)), narrow.data());
  const auto flags = static_cast<std::uint8_t>(~narrow[0]);
  hn::StoreU(hn::TableLookupBytes(hn::BitCast(kBytes, gaps), hn::Load(kBytes, kPackGaps[flags].data())),
             kBytes, next);
  next += kGroup + static_cast<std::size_t>(std::popcount(flags));
  return flags;
}

/// The 16 bytes may run into the next list while another thread writes it. No gap is taken from those.
__attribute__((no_sanitize("thread"))) auto load_gaps(const std::uint8_t* gaps) {
  return hn::LoadU(kBytes, gaps);
}

/// The running sums of the group of gaps at `gaps`, which it advances.
HWY_INLINE auto sum_group(std::uint8_t flags, const std::uint8_t*& gaps) {
  const auto spread = hn::Load(kBytes, kSpreadGaps[flags].data());
  auto sums = hn::BitCast(kSlots, hn::TableLookupBytesOr0(load_gaps(gaps), spread));
  gaps += kGroup + static_cast<std::size_t>(std::popcount(flags));
  sums = hn::Add(sums, hn::ShiftLeftLanes<1>(kSlots, sums));
  sums = hn::Add(sums, hn::ShiftLeftLanes<2>(kSlots, sums));
  return hn::Add(sums, hn::ShiftLeftLanes<4>(kSlots, sums));
}

int find_slot(GapList list, std::uint16_t wanted) {
  const std::uint8_t* flags = list.flags();
  const std::uint8_t* gaps = list.gaps();
  const auto last_lane = hn::Set(kSlots, 0x0F0E);
  auto previous = hn::Zero(kSlots);
  std::size_t done = 0;
  // Two groups take at least the bytes that one load reads.
  for (const std::size_t count = list.size(); done + (2 * kGroup) <= count; done += kGroup) {
    const auto slots = hn::Add(sum_group(*flags++, gaps), previous);
    previous = hn::TableLookupBytes(slots, last_lane);
    if (hn::GetLane(previous) < wanted) continue;
    const auto lane = static_cast<int>(hn::FindFirstTrue(kSlots, hn::Eq(slots, hn::Set(kSlots, wanted))));
    return lane < 0 ? -1 : static_cast<int>(done) + lane;
  }
  return find_slot_from(list, done, gaps, hn::GetLane(previous), wanted);
}

std::size_t unpack(GapList list, std::uint16_t* slots) {
  const std::uint8_t* flags = list.flags();
  const std::uint8_t* gaps = list.gaps();
  const std::size_t count = list.size();
  const auto last_lane = hn::Set(kSlots, 0x0F0E);
  auto previous = hn::Zero(kSlots);
  for (std::size_t done = 0; done < count; done += kGroup) {
    const auto group = hn::Add(sum_group(*flags++, gaps), previous);
    previous = hn::TableLookupBytes(group, last_lane);
    hn::StoreU(group, kSlots, slots + done);
  }
  return count;
}

#endif

/// Unpacking comes first, so that the writes need not wait for their addresses. They are of 32 bits, which
/// is faster than bytes or words.
void close_listed(std::span<const GapList> lists, Word* marks, std::uint16_t* room) {
  using Part = std::uint32_t;
  constexpr unsigned kPartBits = std::numeric_limits<Part>::digits;
  auto* const bytes = reinterpret_cast<std::uint8_t*>(marks);
  for (const GapList& list : lists) {
    const std::size_t count = unpack(list, room);
    if (count == 0) continue;
    std::fill_n(room + count, kGroup, room[count - 1]);
    // The next tile's list comes next in memory.
    for (std::size_t line = 2; line <= 5; ++line) __builtin_prefetch(list.gaps() + count + (64 * line));
    for (std::size_t done = 0; done < count; done += kGroup) {
      for (const unsigned slot : std::span<const std::uint16_t, kGroup>(room + done, kGroup)) {
        std::uint8_t* const at = bytes + (slot / kPartBits * sizeof(Part));
        Part part = 0;
        std::memcpy(&part, at, sizeof part);
        part &= ~(Part{1} << (slot % kPartBits));
        std::memcpy(at, &part, sizeof part);
      }
    }
  }
}

std::size_t encode(std::span<const std::uint16_t> slots, std::uint8_t* out) {
  const auto count = static_cast<std::uint16_t>(slots.size());
  std::memcpy(out, &count, sizeof count);
  std::uint8_t* flags = out + sizeof count;
  std::uint8_t* next = flags + ((slots.size() + kGroup - 1) / kGroup);
  if (!slots.empty()) *flags++ = encode_group(slots.first(std::min(kGroup, slots.size())), 0, next);
  std::size_t done = kGroup;
  for (; done + kGroup <= slots.size(); done += kGroup) *flags++ = encode_inner_group(&slots[done], next);
  if (done < slots.size()) *flags = encode_group(slots.subspan(done), slots[done - 1], next);
  return static_cast<std::size_t>(next - out);
}

/// Here, since only a kernel may count bits with one instruction.
bool find_lists(std::span<const std::uint8_t> bytes, std::size_t extra_bytes,
                std::span<std::uint32_t> starts) {
  std::size_t at = 0;
  for (std::uint32_t& start : starts.first(starts.size() - 1)) {
    start = static_cast<std::uint32_t>(at);
    if (at + 2 > bytes.size()) return false;
    const GapList list(&bytes[at]);
    const std::size_t count = list.size();
    const std::size_t flags_start = at + 2;
    at = flags_start + ((count + 7) / 8) + (count * (1 + extra_bytes));
    if (at > bytes.size()) return false;
    for (std::size_t done = 0; done < count; done += 64) {
      const std::size_t offset = flags_start + (done / 8);
      std::uint64_t flags = 0;
      if (offset + 8 <= bytes.size()) {
        std::memcpy(&flags, &bytes[offset], 8);
      } else {
        std::memcpy(&flags, &bytes[offset], bytes.size() - offset);
      }
      at += static_cast<std::size_t>(std::popcount(flags << (64 - std::min<std::size_t>(count - done, 64))));
    }
  }
  starts.back() = static_cast<std::uint32_t>(at);
  return at == bytes.size();
}

GapKernels target_kernels() {
  return {.encode = encode,
          .unpack = unpack,
          .close_listed = close_listed,
          .find_lists = find_lists,
          .find_slot = find_slot};
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_kernels);
GapKernels gap_kernels() { return HWY_DYNAMIC_DISPATCH(target_kernels)(); }

}  // namespace chomp
#endif
