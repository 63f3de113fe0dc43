#include "read/files/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <vector>

#include "chomp/error.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

constexpr std::u32string_view kCellMarks = U"#XxoO*1■";
constexpr std::u32string_view kGapMarks = U".-_0□·";
constexpr std::u32string_view kSpacing = U" \t,;\u00A0";
constexpr std::size_t kMaxDrawnCells = 10'000'000;

bool among(std::u32string_view marks, char32_t mark) { return marks.find(mark) != std::u32string_view::npos; }

std::string quote_mark(char32_t mark) {
  std::string text;
  append_utf8(text, mark);
  return quote(text);
}

struct DrawnRow {
  std::uint64_t line = 0;
  std::u32string marks;  ///< Of its cells.
};

/// `places` holds where each column's cells stand in their lines. A space can be a gap, so they must agree.
DrawnRow read_row(const Line& line, std::u32string_view gaps, std::vector<std::size_t>& places) {
  DrawnRow row{.line = line.number, .marks = {}};
  bool after_gap = false;
  std::size_t place = 0;
  for (std::string_view text = line.text; !text.empty();) {
    const char32_t mark = take_character(text);
    if (mark == 0xFE0F) continue;  // Asks for the emoji form of the sign before it, and takes no room.
    ++place;
    if (among(kSpacing, mark)) continue;
    if (among(gaps, mark)) {
      after_gap = true;
      continue;
    }
    if (places.size() == row.marks.size()) places.push_back(place);
    if (after_gap || places[row.marks.size()] != place) {
      throw InputError(fmt::format("line {}: cell {} {}, but rows start at the left edge and have no holes",
                                   line.number, row.marks.size() + 1,
                                   after_gap ? "is right of a gap" : "is out of line with the cells above"));
    }
    row.marks += mark;
  }
  return row;
}

std::vector<DrawnRow> read_rows(LineReader& lines, const GridOptions& options) {
  std::u32string gaps(kGapMarks);
  for (std::string_view text = options.gaps; !text.empty();) gaps += take_character(text);
  std::vector<DrawnRow> rows;
  std::vector<std::size_t> places;
  std::size_t cells = 0;
  std::uint64_t empty_line = 0;
  while (const auto line = lines.next()) {
    DrawnRow row = read_row(*line, gaps, places);
    if (row.marks.empty()) {
      if (!rows.empty() && empty_line == 0) empty_line = line->number;
      continue;
    }
    if (empty_line != 0)
      throw InputError(fmt::format("line {} is empty, but more cells follow: draw one board", empty_line));
    cells += row.marks.size();
    if (cells > kMaxDrawnCells)
      throw LimitError(fmt::format("a drawing may have at most {} cells", kMaxDrawnCells));
    rows.push_back(std::move(row));
  }
  if (rows.empty()) throw InputError("there is no board: the drawing has no cells");
  return rows;
}

/// The mark of the cells, if all share it but perhaps the first of the `poison_row`.
std::optional<char32_t> common_mark(const std::vector<DrawnRow>& rows, const DrawnRow& poison_row) {
  std::optional<char32_t> common;
  for (const DrawnRow& row : rows) {
    for (const char32_t mark : std::u32string_view(row.marks).substr(&row == &poison_row ? 1 : 0)) {
      if (mark != common.value_or(mark) || !among(kCellMarks, mark)) return std::nullopt;
      common = mark;
    }
  }
  return common.value_or(kCellMarks.front());
}

[[noreturn]] void refuse_marks(const std::vector<DrawnRow>& rows) {
  std::map<char32_t, std::uint64_t> first_lines;
  for (const DrawnRow& row : rows) {
    for (const char32_t mark : row.marks) first_lines.try_emplace(mark, row.line);
  }
  std::string marks;
  for (const auto& [mark, line] : first_lines) {
    if (marks.size() < 100)
      marks += fmt::format("{}{} (line {})", marks.empty() ? "" : ", ", quote_mark(mark), line);
  }
  throw InputError("the drawing has the marks " + marks +
                   ", but all cells need the same one of # X o O * 1 ■, except the poison in a left corner; "
                   "if a mark stands for eaten cells, name it with --gaps");
}

}  // namespace

Grid read_grid(LineReader& lines, const GridOptions& options) {
  const std::vector<DrawnRow> rows = read_rows(lines, options);
  std::vector<std::int64_t> lengths;
  lengths.reserve(rows.size());
  for (const DrawnRow& row : rows) lengths.push_back(std::ssize(row.marks));

  const bool top_marks = !options.bottom_up && common_mark(rows, rows.front());
  const bool bottom_marks = common_mark(rows, rows.back()).has_value();
  if (top_marks && std::ranges::is_sorted(lengths, std::greater{}))
    return {.position = Position(lengths), .was_bottom_up = false};
  if (bottom_marks && std::ranges::is_sorted(lengths)) {
    return {.position = Position({lengths.rbegin(), lengths.rend()}), .was_bottom_up = rows.size() > 1};
  }
  if (!top_marks && !bottom_marks) refuse_marks(rows);
  const auto fault = top_marks ? std::ranges::adjacent_find(lengths, std::less{}) + 1
                               : std::ranges::adjacent_find(lengths, std::greater{});
  throw InputError(
      fmt::format("line {}: with the poison at the {} left, this row is longer than the one {} it",
                  rows[static_cast<std::size_t>(fault - lengths.begin())].line, top_marks ? "top" : "bottom",
                  top_marks ? "above" : "below"));
}

}  // namespace chomp
