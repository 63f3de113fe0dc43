#include "engines/board/hook/hook_runs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace chomp {
namespace {

__extension__ using TwoWords = unsigned __int128;
constexpr std::size_t kStrideWords = 4;
constexpr std::size_t kMostUnrolledShadows = 8;

template <typename Line>
Line load_line(const Word* marks, std::size_t index) {
  Line line;
  std::memcpy(&line, marks + (index * sizeof(Line) / sizeof(Word)), sizeof line);
  return line;
}

template <typename Line>
void close_in_line(Word* marks, std::size_t index, Line bits) {
  bits |= load_line<Line>(marks, index);
  std::memcpy(marks + (index * sizeof(Line) / sizeof(Word)), &bits, sizeof bits);
}

int lowest_bit(Word bits) { return std::countr_zero(bits); }
int lowest_bit(TwoWords bits) {
  const int low = std::countr_zero(static_cast<Word>(bits));
  return low + (low / 64 * std::countr_zero(static_cast<Word>(bits >> 64)));
}

/// For lines that fit in registers. It has no branch that depends on the marks.
template <typename Line, typename Shadows>
void sieve_short_lines(const HookRun run, const Shadows shadows) {
  const Line even = run.even_bit < 0 ? 0 : Line{1} << run.even_bit;
  auto closed = load_line<Line>(run.closed, 0);
  for (std::size_t index = 0; index < run.lines; ++index) {
    Line marks = 0;
    for (const Word* shadow : shadows) marks |= load_line<Line>(shadow, index);
    marks |= closed;
    const Line lost = ~marks & (marks + 1);
    closed |= lost;
    close_in_line(shadows[0], index, lost | (Line{0} - (lost & even)));
    for (std::size_t other = 1; other < shadows.size(); ++other) close_in_line(shadows[other], index, lost);
    if (run.found != nullptr)
      run.found[index] = static_cast<FirstRow>((lowest_bit(lost) + run.core_columns) * (lost != 0 ? 1 : 0));
  }
  close_in_line(run.closed, 0, closed);
}

template <typename Line, std::size_t kShadows>
void sieve_unrolled(const HookRun& run) {
  std::array<Word*, kShadows> shadows{};
  std::copy_n(run.shadows.begin(), kShadows, shadows.begin());
  sieve_short_lines<Line>(run, shadows);
}

template <typename Line, std::size_t... kCounts>
void sieve_short(const HookRun& run, std::index_sequence<kCounts...> /*from_zero*/) {
  static constexpr std::array kUnrolled{sieve_unrolled<Line, kCounts + 1>...};
  if (run.shadows.size() <= kUnrolled.size()) {
    kUnrolled[run.shadows.size() - 1](run);
  } else {
    sieve_short_lines<Line>(run, run.shadows);
  }
}

/// -1 if all are closed.
int first_open_bit(const HookRun& run, std::size_t line_start, std::size_t first_word) {
  for (std::size_t start = first_word; start < run.words; start += kStrideWords) {
    std::array<Word, kStrideWords> marks{};
    std::copy_n(run.closed + start, kStrideWords, marks.begin());
    for (const Word* shadow : run.shadows) {
      for (std::size_t word = 0; word < kStrideWords; ++word)
        marks[word] |= shadow[line_start + start + word];
    }
    unsigned open_words = 0;
    for (std::size_t word = 0; word < kStrideWords; ++word)
      open_words |= (~marks[word] != 0 ? 1U : 0U) << word;
    if (open_words == 0) continue;
    const auto word = static_cast<std::size_t>(std::countr_zero(open_words));
    return static_cast<int>((start + word) * kWordBits) + std::countr_one(marks[word]);
  }
  return -1;
}

void sieve_long_lines(const HookRun run) {
  const std::size_t first_word =
      static_cast<std::size_t>(std::max(run.even_bit, 0)) / kWordBits / kStrideWords * kStrideWords;
  for (std::size_t index = 0; index < run.lines; ++index) {
    const std::size_t start = index * run.words;
    const int bit = first_open_bit(run, start, first_word);
    if (run.found != nullptr) run.found[index] = static_cast<FirstRow>(bit < 0 ? 0 : bit + run.core_columns);
    if (bit < 0) continue;
    const std::size_t word = static_cast<std::size_t>(bit) / kWordBits;
    const Word lost = Word{1} << (static_cast<std::size_t>(bit) % kWordBits);
    run.closed[word] |= lost;
    for (Word* shadow : run.shadows) shadow[start + word] |= lost;
    if (bit == run.even_bit) std::fill_n(run.shadows.front() + start, run.words, ~Word{0});
  }
}

}  // namespace

std::size_t words_for_line(std::size_t bits) {
  const std::size_t words = (bits + kWordBits - 1) / kWordBits;
  return words <= 2 ? words : (words + kStrideWords - 1) / kStrideWords * kStrideWords;
}

void sieve_run(const HookRun& run) {
  if (run.words == 1) {
    sieve_short<Word>(run, std::make_index_sequence<kMostUnrolledShadows>());
  } else if (run.words == 2) {
    sieve_short<TwoWords>(run, std::make_index_sequence<kMostUnrolledShadows>());
  } else {
    sieve_long_lines(run);
  }
}

}  // namespace chomp
