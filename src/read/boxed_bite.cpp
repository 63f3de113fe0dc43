#include "read/boxed_bite.hpp"

#include <charconv>
#include <limits>

#include "read/text.hpp"

namespace chomp {
namespace {

/// One that is too large for any board stays so.
std::int64_t coordinate_of(std::string_view digits, BiteStyle style) {
  int number = std::numeric_limits<int>::max();
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return std::int64_t{number} + (style.zero_based ? 1 : 0);
}

}  // namespace

std::optional<Bite> boxed_bite(std::string_view text, BiteStyle style) {
  constexpr std::string_view kOpening = "\\boxed{";
  const std::size_t start = text.rfind(kOpening);
  const std::size_t end = text.find('}', start);
  if (end == kNowhere) return std::nullopt;
  std::string_view inside = trimmed(text.substr(0, end).substr(start + kOpening.size()));
  if (inside.starts_with('(') && inside.ends_with(')')) inside = inside.substr(1, inside.size() - 2);
  const std::size_t comma = inside.find(',');
  if (comma == kNowhere) return std::nullopt;
  const std::string_view first = trimmed(inside.substr(0, comma));
  const std::string_view second = trimmed(inside.substr(comma + 1));
  if (!is_digits(first) || !is_digits(second)) return std::nullopt;
  return Bite{.row = coordinate_of(style.column_first ? second : first, style),
              .column = coordinate_of(style.column_first ? first : second, style)};
}

}  // namespace chomp
