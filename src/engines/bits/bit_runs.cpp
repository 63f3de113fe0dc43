#include "engines/bits/bit_runs.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/bits/bit_runs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE Word low_bits(std::uint64_t count) { return (Word{1} << count) - 1; }

/// The 64 bits that start `shift` bits into the word.
HWY_INLINE Word window(const Word* words, std::uint64_t shift) {
  return (words[0] >> shift) | ((words[1] << 1) << (63 - shift));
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
  target += to / 64;
  source += from / 64;
  std::uint64_t filled = to % 64;
  Word pending = *target & low_bits(filled);
  const auto append = [&](std::uint64_t word, Word mask) HWY_ATTR {
    const Word kept = kept_bits(window(source + word, from % 64), mask);
    *target = pending |= kept << filled;
    const Word spilled = (kept >> 1) >> (63 - filled);
    filled += hwy::PopCount(mask);
    // With no branch, since a word fills at no steady rate.
    pending = (pending & ((filled / 64) - 1)) | spilled;
    target += filled / 64;
    filled %= 64;
  };
  for (std::uint64_t word = 0; word < size / 64; ++word) append(word, keep[word]);
  append(size / 64, keep[size / 64] & low_bits(size % 64));
  *target = pending;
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

BitKernels target_bit_kernels() {
  return {.append_kept = append_kept,
          .overwrite = overwrite,
          .merge_bits = merge_bits,
          .merge_bytes = merge_bytes<false>,
          .add_bytes = merge_bytes<true>};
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
