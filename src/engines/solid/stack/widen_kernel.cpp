#include <algorithm>
#include <cstring>

#include "engines/solid/stack/widening.hpp"

#include "engines/bits/word.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/solid/stack/widen_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chomp::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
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

HWY_INLINE void copy_shifted(Byte* target, const Byte* source, int shift, std::uint64_t bytes) {
#if HWY_TARGET == HWY_SCALAR
  for (std::uint64_t done = 0; done < bytes; ++done)
    target[done] = static_cast<Byte>((source[done] | (source[done + 1] << 8)) >> shift);
#else
  const hn::CappedTag<Byte, 64> byte_tag;
  const hn::Repartition<Word, decltype(byte_tag)> tag;
  for (std::uint64_t done = 0; done < bytes; done += hn::Lanes(byte_tag)) {
    const auto low = hn::ShiftRightSame(hn::BitCast(tag, hn::LoadU(byte_tag, source + done)), shift);
    const auto high = hn::ShiftLeftSame(hn::BitCast(tag, hn::LoadU(byte_tag, source + done + 1)), 8 - shift);
    hn::StoreU(hn::BitCast(byte_tag, hn::Or(low, high)), byte_tag, target + done);
  }
#endif
}

/// It is kept in a local copy, so that its stores cannot be taken to change it.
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
    const std::uint64_t bytes = size / 8;
    copy_shifted(writer.next, source + (from / 8), static_cast<int>(from % 8), bytes);
    writer.next += bytes;
    from += 8 * bytes;
    size %= 8;
  }
  copy_chunk(size);
  return writer;
}

void run_steps(Writer& shared_writer, std::span<const Widening::Step> steps, const Byte* source,
               std::uint64_t start) {
  Writer writer = shared_writer;
  for (const Widening::Step& step : steps) {
    if (&step != &steps.back()) (&step + 1)->part.prefetch();
    const Widening part = step.part;
    std::uint64_t from = start + step.from;
    for (std::uint64_t left = step.repeats; left > 0; --left, from += step.stride) {
      if (part.shuffles != nullptr) {
        for (const Widening::Shuffle& shuffle : std::span(part.shuffles, part.count))
          writer.add(moved(chunk_at(source, from + shuffle.from), shuffle.take, shuffle.put),
                     shuffle.advance);
      } else if (part.steps == nullptr) {
        writer = copy(writer, source, from, part.count);
      } else {
        shared_writer = writer;
        run_steps(shared_writer, std::span(part.steps, part.count), source, from);
        writer = shared_writer;
      }
    }
  }
  shared_writer = writer;
}

void widen(const Widening& widening, const Word* source, Word* target) {
  const Widening::Step whole{.part = widening};
  Writer writer{.next = reinterpret_cast<Byte*>(target)};
  run_steps(writer, {&whole, 1}, reinterpret_cast<const Byte*>(source), 0);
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
