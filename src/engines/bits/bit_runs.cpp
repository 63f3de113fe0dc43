#include "engines/bits/bit_runs.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/bits/bit_runs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE Word low_bits(std::uint64_t count) { return (Word{1} << count) - 1; }

HWY_INLINE Word word_at(const std::uint8_t* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

HWY_INLINE Word kept_bits(Word bits, Word keep) {
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  return _pext_u64(bits, keep);
#else
  Word kept = 0;
  for (int count = 0; keep != 0;) {
    const int start = std::countr_zero(keep);
    const Word rest = keep & (keep + (Word{1} << start));
    kept |= ((bits & (keep ^ rest)) >> start) << count;
    count += std::countr_one(keep >> start);
    keep = rest;
  }
  return kept;
#endif
}

void append_kept(Word* target, std::uint64_t to, const Word* source, std::uint64_t from, std::uint64_t size,
                 const Word* keep) {
  // Loads and stores start at any byte, so they can count on seven.
  constexpr std::uint64_t kChunkBits = 56;
  auto* out = reinterpret_cast<std::uint8_t*>(target) + (to / 8);
  const auto* in = reinterpret_cast<const std::uint8_t*>(source) + (from / 8);
  const auto* masks = reinterpret_cast<const std::uint8_t*>(keep);
  std::uint64_t filled = to % 8;
  Word pending = *out & low_bits(filled);
  const auto append = [&](std::uint64_t bits) HWY_ATTR {
    const Word mask = word_at(masks) & low_bits(bits);
    pending |= kept_bits(word_at(in) >> (from % 8), mask) << filled;
    std::memcpy(out, &pending, sizeof pending);
    filled += hwy::PopCount(mask);
    out += filled / 8;
    pending >>= filled & kChunkBits;
    filled %= 8;
  };
  for (; size > kChunkBits; size -= kChunkBits, in += kChunkBits / 8, masks += kChunkBits / 8)
    append(kChunkBits);
  append(size);
}

void overwrite(Word* target, std::uint64_t to, const Word* source, std::uint64_t size) {
  target += to / 64;
  const std::uint64_t shift = to % 64;
  const std::uint64_t last = (shift + size) / 64;
  const Word own = low_bits((shift + size) % 64);
  const Word after = target[last] & ~own;
  target[0] = (target[0] & low_bits(shift)) | (source[0] << shift);
  for (std::uint64_t word = 1; word <= last; ++word)
    target[word] = (source[word] << shift) | ((source[word - 1] >> 1) >> (63 - shift));
  target[last] = (target[last] & own) | after;
}

void merge_bits(Word* target, const Word* first, std::uint64_t from, const Word* second, std::uint64_t size) {
  const hn::CappedTag<Word, kSlackWords / 2> tag;
  const auto shift = static_cast<int>(from % 64);
  first += from / 64;
  for (std::uint64_t word = 0; word < words_for(size); word += hn::Lanes(tag)) {
    const auto low = hn::ShiftRightSame(hn::LoadU(tag, first + word), shift);
    const auto high = hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(tag, first + word + 1)), 63 - shift);
    hn::StoreU(hn::Or(hn::Or(low, high), hn::LoadU(tag, second + word)), tag, target + word);
  }
}

template <bool kAdds>
void merge_bytes(Word* target, const Word* first, std::uint64_t from, const Word* second,
                 std::uint64_t size) {
  const hn::CappedTag<std::uint8_t, 4 * kSlackWords> tag;
  const auto* const first_bytes = reinterpret_cast<const std::uint8_t*>(first) + (from / 8);
  const auto* const second_bytes = reinterpret_cast<const std::uint8_t*>(second);
  for (std::uint64_t byte = 0; byte < size / 8; byte += hn::Lanes(tag)) {
    const auto one = hn::LoadU(tag, first_bytes + byte);
    const auto other = hn::LoadU(tag, second_bytes + byte);
    hn::StoreU(kAdds ? hn::Add(one, other) : hn::Max(one, other), tag,
               reinterpret_cast<std::uint8_t*>(target) + byte);
  }
}

std::uint16_t* solve_leaf(Word* values, std::size_t size, const LeafSet* closed_by, std::size_t last_part,
                          Word* reached, std::uint16_t* found) {
  const hn::CappedTag<Word, LeafSet::kWords> tag;
  constexpr std::size_t kLanes = hn::MaxLanes(tag);
  static constexpr LeafSet kNone{};
  LeafSet closed;
  LeafSet early;
  std::copy_n(values, LeafSet::kWords, closed.words.begin());
  std::fill_n(values, LeafSet::kWords, 0);
  // A position past the leaf's end is found last, and ends the loop.
  for (;;) {
    unsigned full = 0;
    for (std::size_t word = 0; word < LeafSet::kWords; word += kLanes) {
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(tag, hn::Eq(hn::Load(tag, &closed.words[word]), hn::Set(tag, ~Word{0})), bits.data());
      full |= unsigned{bits[0]} << word;
    }
    const auto first = static_cast<std::size_t>(std::countr_one(full));
    const std::size_t index =
        (kWordBits * first) +
        static_cast<std::size_t>(std::countr_one(closed.words[first % LeafSet::kWords]));
    if (index >= size) break;
    const LeafSet* const if_early = index < last_part ? &closed_by[index] : &kNone;
    for (std::size_t word = 0; word < LeafSet::kWords; word += kLanes) {
      hn::Store(hn::Or(hn::Load(tag, &closed.words[word]), hn::Load(tag, &closed_by[index].words[word])), tag,
                &closed.words[word]);
      hn::Store(hn::Or(hn::Load(tag, &early.words[word]), hn::Load(tag, &if_early->words[word])), tag,
                &early.words[word]);
    }
    values[first] |= Word{1} << (index % kWordBits);
    *found++ = static_cast<std::uint16_t>(index);
  }
  std::ranges::copy(early.words, reached);
  return found;
}

BitKernels target_bit_kernels() {
  return {.append_kept = append_kept,
          .overwrite = overwrite,
          .merge_bits = merge_bits,
          .merge_bytes = merge_bytes<false>,
          .add_bytes = merge_bytes<true>,

          .solve_leaf = solve_leaf};
}

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_bit_kernels);
BitKernels bit_kernels() { return HWY_DYNAMIC_DISPATCH(target_bit_kernels)(); }

}  // namespace chomp
#endif
