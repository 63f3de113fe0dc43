#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>

#include "read/files/unicode.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// It must not outlive the text.
ByteSource source_of(std::string_view text);

struct Line {
  std::string text;
  std::uint64_t number = 0;
};

using Lines = std::span<const Line>;

/// The bytes that a reader may take for a line that it keeps.
double cost_of_keeping(std::string_view line);

inline double bytes_in(Lines lines) {
  std::size_t bytes = 0;
  for (const Line& line : lines) bytes += line.text.size() + 1;
  return static_cast<double>(bytes);
}

/// Lines of text from UTF-8 or UTF-16, with any line ends. It never waits for more than the line that it
/// returns, so a pipe can be answered line by line.
class LineReader {
 public:
  static constexpr std::size_t kMaxLineBytes = 32'000'000;

  /// The budget must outlive the reader.
  LineReader(ByteSource source, const Budget& budget) : decoder_(std::move(source)), budget_(budget) {}

  [[nodiscard]] const Budget& budget() const { return budget_; }

  /// Throws LimitError at a line that is too long for the budget, and InputError for a file that is not text.
  std::optional<Line> next();
  /// The line will be the next one returned.
  void put_back(Line line) { returned_.push_front(std::move(line)); }

 private:
  bool refill();

  Decoder decoder_;
  const Budget& budget_;
  std::string decoded_;
  std::size_t used_ = 0;
  bool after_carriage_return_ = false;
  std::uint64_t lines_ = 0;
  std::deque<Line> returned_;
};

}  // namespace chomp
