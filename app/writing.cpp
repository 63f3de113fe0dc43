#include "writing.hpp"

#include <algorithm>
#include <cmath>

#include "board/geometry.hpp"
#include "console.hpp"
#include "json.hpp"
#include "runtime/quantities.hpp"

namespace chomp::app {
namespace {

std::string joined_bites(std::span<const Bite> bites, BiteStyle style, std::string_view open,
                         std::string_view close) {
  std::string text;
  for (const Bite bite : bites) {
    const Bite shown = styled(bite, style);
    text += fmt::format("{}{}{},{}{}", text.empty() ? "" : " ", open, shown.row, shown.column, close);
  }
  return text;
}

/// An integer while a double holds one exactly, and null once it is infinite.
Json rounded_json(double value) { return value < 9e15 ? Json(std::llround(value)) : Json(value); }

}  // namespace

Bite styled(Bite bite, BiteStyle style) {
  if (style.zero_based) bite = {.row = bite.row - 1, .column = bite.column - 1};
  return style.column_first ? transposed(bite) : bite;
}

std::string bites_text(std::span<const Bite> bites, BiteStyle style) {
  return joined_bites(bites, style, "(", ")");
}
std::string bites_cell(std::span<const Bite> bites, BiteStyle style) {
  return joined_bites(bites, style, "", "");
}

std::string position_text(const Position& position) {
  constexpr std::ptrdiff_t kLongestRunWrittenOut = 20;
  if (is_rectangle(position) && position.rows() > 1)
    return fmt::format("{}x{}", position.rows(), position.cols());
  const auto& rows = position.row_lengths();
  std::string text;
  for (auto row = rows.begin(); row != rows.end();) {
    const auto run = std::upper_bound(row, rows.end(), *row, std::greater{}) - row;
    text += fmt::format("{}{}", text.empty() ? "" : ",", *row);
    if (run > kLongestRunWrittenOut) text += fmt::format("^{}", run);
    row += run > kLongestRunWrittenOut ? run : 1;
  }
  return text;
}

std::string length_text(std::int64_t length) {
  return fmt::format("{} in {}", length % 2 == 0 ? "lose" : "win", length);
}

std::string count_text(std::uint64_t count) { return describe_count(static_cast<double>(count)); }

std::string json_string(std::string_view text) { return dump(text); }

std::string delimited_cell(std::string_view text, Format format) {
  if (text.find_first_of(format == Format::kTsv ? "\t\"\r\n" : ",\"\r\n") == std::string_view::npos)
    return std::string(text);
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

void print_row(std::span<const std::string> cells, Format format) {
  std::string_view separator;
  for (const std::string& cell : cells) {
    print_out("{}{}", separator, delimited_cell(cell, format));
    separator = format == Format::kTsv ? "\t" : ",";
  }
  write_out("\n");
}

void print_wrapped(std::string_view words) {
  constexpr std::size_t kWidth = 78;
  while (!words.empty()) {
    std::size_t end = words.size() <= kWidth ? words.size() : words.rfind(' ', kWidth);
    if (end == std::string_view::npos) end = std::min(words.find(' '), words.size());
    print_out("  {}\n", words.substr(0, words.find_last_not_of(' ', end) + 1));
    words.remove_prefix(std::min(words.find_first_not_of(' ', end), words.size()));
  }
}

void print_estimate(const Estimate& estimate, Format format) {
  if (is_json(format)) {
    print_out("{}\n", dump({{"method", estimate.method},
                            {"positions", rounded_json(estimate.positions)},
                            {"memory_bytes", rounded_json(estimate.memory_bytes)},
                            {"seconds", estimate.seconds},
                            {"refusal", or_null(estimate.refusal)}}));
  } else if (is_delimited(format)) {
    print_row({"method", "positions", "memory_bytes", "seconds", "refusal"}, format);
    print_row(
        {estimate.method, dump(rounded_json(estimate.positions)), dump(rounded_json(estimate.memory_bytes)),
         fmt::format("{:.3g}", estimate.seconds), estimate.refusal.value_or("")},
        format);
  } else {
    print_out("Method:    {}\nPositions: {}\nMemory:    about {}\nTime:      about {}\n", estimate.method,
              describe_count(estimate.positions), describe_bytes(estimate.memory_bytes),
              describe_seconds(estimate.seconds));
    if (estimate.refusal) print_out("Refused:   {}\n", *estimate.refusal);
  }
}

}  // namespace chomp::app
