#include <algorithm>
#include <cstring>

#include "solid/widening.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solid/widen_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint64_t;
using Byte = std::uint8_t;

HWY_INLINE Word chunk_at(const Byte* source, std::uint64_t bit) {
  Word word = 0;
  std::memcpy(&word, source + (bit / 8), sizeof word);
  return word >> (bit % 8);
}

HWY_INLINE Word moved(Word bits, Word take, Word put) {
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  return _pdep_u64(_pext_u64(bits, take), put);
#else
  Word result = 0;
  for (; (bits & take) != 0; take &= take - 1, put &= put - 1) {
    if ((bits & take & (0 - take)) != 0) result |= put & (0 - put);
  }
  return result;
#endif
}

/// It is passed by value, so that its stores cannot be taken to change it.
struct Writer {
  Byte* next;
  Word pending = 0;
  Word filled = 0;  ///< Less than 8 between chunks.

  HWY_INLINE void add(Word bits, Word advance) {
    pending |= bits << filled;
    std::memcpy(next, &pending, sizeof pending);
    filled += advance;
    next += filled / 8;
    pending >>= filled & ~Word{7};
    filled %= 8;
  }
};

HWY_INLINE Writer copy(Writer writer, const Byte* source, std::uint64_t from, std::uint64_t size) {
  const auto copy_chunk = [&](std::uint64_t bits) HWY_ATTR {
    writer.add(chunk_at(source, from) & ((Word{1} << bits) - 1), bits);
    from += bits;
    size -= bits;
  };
  if (size > Widening::kChunkBits) {
    copy_chunk(Widening::kChunkBits - writer.filled);
    // The target is now at a whole byte. Vectors may write past the last one, which is then written again.
    const hn::CappedTag<Word, 8> tag;
    const auto load = [&](const Byte* start) HWY_ATTR {
      auto words = hn::Zero(tag);
      std::memcpy(static_cast<void*>(&words), start, sizeof words);
      return words;
    };
    const auto shift = static_cast<int>(from % 8);
    const std::uint64_t bytes = size / 8;
    for (std::uint64_t done = 0; done < bytes; done += sizeof(hn::Vec<decltype(tag)>)) {
      const Byte* const start = source + (from / 8) + done;
      const auto low = hn::ShiftRightSame(load(start), shift);
      const auto high = hn::ShiftLeftSame(load(start + 1), 8 - shift);
      const auto both = hn::Or(low, high);
      std::memcpy(writer.next + done, &both, sizeof both);
    }
    writer.next += bytes;
    from += 8 * bytes;
    size %= 8;
  }
  copy_chunk(size);
  return writer;
}

HWY_INLINE Writer shuffle(Writer writer, const Widening& widening, const Byte* source, std::uint64_t start) {
  for (const Widening::Shuffle& step : widening.shuffles)
    writer.add(moved(chunk_at(source, start + step.from), step.take, step.put), step.advance);
  return writer;
}

Writer run_steps(Writer writer, const Widening& widening, const Byte* source, std::uint64_t start) {
  for (const Widening::Step& step : widening.steps) {
    if (step.part == nullptr) {
      writer = copy(writer, source, start + step.from, step.size);
    } else if (step.part->steps.empty()) {
      writer = shuffle(writer, *step.part, source, start + step.from);
    } else {
      writer = run_steps(writer, *step.part, source, start + step.from);
    }
  }
  return writer;
}

void widen(const Widening& widening, const Word* source, Word* target) {
  const auto* const bytes = reinterpret_cast<const Byte*>(source);
  Writer writer = shuffle({.next = reinterpret_cast<Byte*>(target)}, widening, bytes, 0);
  if (!widening.steps.empty()) writer = run_steps(writer, widening, bytes, 0);
  writer.add(0, 0);
}

WidenKernel target_widen_kernel() { return widen; }

}  // namespace
}  // namespace chomp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chomp {

HWY_EXPORT(target_widen_kernel);
WidenKernel widen_kernel() { return HWY_DYNAMIC_DISPATCH(target_widen_kernel)(); }

}  // namespace chomp
#endif
