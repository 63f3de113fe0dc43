#include "writing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "console.hpp"
#include "json.hpp"
#include "runtime/quantities.hpp"

namespace chomp::app {
namespace {

/// An integer while a double holds one exactly, and null once it is infinite.
Json rounded_json(double value) { return value < 9e15 ? Json(std::llround(value)) : Json(value); }

}  // namespace

std::string count_text(std::uint64_t count) { return describe_count(static_cast<double>(count)); }

std::string delimited_cell(std::string_view text, Format format) {
  const char separator = format == Format::kTsv ? '\t' : ',';
  if (std::ranges::none_of(text,
                           [&](char c) { return c == separator || c == '"' || c == '\r' || c == '\n'; }))
    return std::string(text);
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

void print_row(std::span<const std::string> cells, Format format) {
  std::string_view separator;
  for (const std::string& cell : cells) {
    write_out(separator);
    write_out(delimited_cell(cell, format));
    separator = format == Format::kTsv ? "\t" : ",";
  }
  write_out("\n");
}

void print_lines(std::string_view words, std::size_t indent, std::size_t later_indent) {
  constexpr std::size_t kTerminalWidth = 80;
  for (; !words.empty(); indent = later_indent) {
    const std::size_t width = kTerminalWidth - indent;
    std::size_t end = words.size() <= width ? words.size() : words.rfind(' ', width);
    if (end == std::string_view::npos) end = std::min(words.find(' '), words.size());
    print_out("{:{}}{}\n", "", indent, words.substr(0, words.find_last_not_of(' ', end) + 1));
    words.remove_prefix(std::min(words.find_first_not_of(' ', end), words.size()));
  }
}

void print_wrapped(std::string_view words) { print_lines(words, 2, 2); }
void print_paragraph(std::string_view words) { print_lines(words, 0, 0); }
void print_hanging(std::string_view words, std::size_t indent) { print_lines(words, indent, indent + 4); }

void print_cell_counts(int cells, std::uint64_t positions, std::uint64_t p_positions) {
  print_out("Up to {} cells: {} positions, {} of them lost for the player to move (P).\n", cells,
            count_text(positions), count_text(p_positions));
}

void print_box_counts(Box box, std::uint64_t positions, std::uint64_t p_positions) {
  print_out("The {}x{} box: {} positions, {} of them lost for the player to move (P).\n", box.rows, box.cols,
            count_text(positions), count_text(p_positions));
}

void note(const Options& options, std::string_view message) {
  if (!options.quiet) say(message);
}

void print_estimate(const Estimate& estimate, Format format) {
  if (!is_json(format) && !is_delimited(format)) {
    print_out("Method:    {}\nPositions: {}\nMemory:    about {}\nTime:      about {}\n", estimate.method,
              describe_count(estimate.positions), describe_bytes(estimate.memory_bytes),
              describe_seconds(estimate.seconds));
    if (estimate.disk_bytes > 0) print_out("Disk:      about {}\n", describe_bytes(estimate.disk_bytes));
    if (estimate.refusal) print_out("Refused:   {}\n", *estimate.refusal);
    return;
  }
  Json reply{
      {"method", estimate.method},
      {"positions", rounded_json(estimate.positions)},
      {"memory_bytes", rounded_json(estimate.memory_bytes)},
      {"seconds", is_json(format) ? Json(estimate.seconds) : Json(fmt::format("{:.3g}", estimate.seconds))},
      {"refusal", or_null(estimate.refusal)}};
  if (estimate.disk_bytes > 0) reply["disk_bytes"] = rounded_json(estimate.disk_bytes);
  print_record(reply, format);
}

void print_record(const Json& record, Format format) {
  if (is_json(format)) {
    print_out("{}\n", dump(record));
    return;
  }
  std::vector<std::string> keys;
  std::vector<std::string> cells;
  for (const auto& [key, value] : record.items()) {
    keys.push_back(key);
    std::string& cell = cells.emplace_back();
    if (!value.is_null()) cell = value.is_string() ? value.get<std::string>() : dump(value);
  }
  print_row(keys, format);
  print_row(cells, format);
}

}  // namespace chomp::app
