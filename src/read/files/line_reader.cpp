#include "read/files/line_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "chomp/error.hpp"
#include "read/text.hpp"
#include "runtime/quantities.hpp"

namespace chomp {
namespace {

/// No budget refuses a line so short.
constexpr std::size_t kShortText = 10'000;

std::string name_of(const Line& line) { return fmt::format("line {}", line.number); }

}  // namespace

ByteSource source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  };
}

double cost_of_keeping(std::string_view line) {
  constexpr double kBytesPerLine = 400;
  return kBytesPerLine + (2 * cost_of_parsing(line).memory_bytes);
}

bool LineReader::refill() {
  decoded_ = decoder_.next();
  budget_.check();
  used_ = 0;
  return !decoded_.empty();
}

std::optional<Line> LineReader::next() {
  if (!returned_.empty()) {
    Line line = std::move(returned_.front());
    returned_.pop_front();
    return line;
  }
  Line line{.text = "", .number = ++lines_};
  for (bool ended = false; !ended;) {
    if (used_ == decoded_.size()) {
      budget_.require(name_of(line), {.memory_bytes = kCopiesOfText * static_cast<double>(line.text.size())});
      if (refill()) continue;
      if (line.text.empty()) return std::nullopt;
      break;
    }
    if (std::exchange(after_carriage_return_, false) && decoded_[used_] == '\n') ++used_;
    const std::string_view rest = std::string_view(decoded_).substr(used_);
    const std::string_view::const_iterator end =
        std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r' || c == '\0'; });
    if (end != rest.end() && *end == '\0')
      throw InputError(name_of(line) +
                       " holds a zero byte, so this is no text: unpack an archive, and save a workbook as "
                       "CSV and any text as UTF-8");
    line.text.append(rest.begin(), end);
    ended = end != rest.end();
    after_carriage_return_ = ended && *end == '\r';
    used_ += static_cast<std::size_t>(end - rest.begin()) + (ended ? 1 : 0);
    if (line.text.size() > kMaxLineBytes) {
      throw LimitError(
          fmt::format("line {} is longer than the limit of {}; write repeated rows as 5^1000, and one "
                      "position a line",
                      line.number, describe_bytes(kMaxLineBytes)));
    }
  }
  // Joined files have a byte-order mark at the start of each part, and DOS ended files with Ctrl-Z.
  while (line.text.starts_with("\xEF\xBB\xBF")) line.text.erase(0, 3);
  if (line.text.ends_with('\x1A')) line.text.pop_back();
  if (line.text.size() > kShortText) budget_.require(name_of(line), cost_of_parsing(line.text));
  return line;
}

}  // namespace chomp
