#include "read/files/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "chomp/error.hpp"
#include "read/files/delimited.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

bool is_cell_mark(std::string_view mark) {
  // The range is that of the coloured squares among the emoji.
  return mark.size() == 1 ? contains("#XxoO*1", mark) : mark == "■" || (mark >= "🟥" && mark <= "🟫");
}

// \xB7 and \xA0 are how Windows-1252 has · and the no-break space.
bool is_gap_mark(std::string_view mark) {
  return mark.size() == 1 ? contains(".-_0\xB7", mark) : mark == "□" || mark == "·" || mark == "⬜";
}
bool is_spacing(std::string_view mark) {
  return mark.size() == 1 ? contains(" \t\xA0", mark) : mark == "\u00A0";
}

struct DrawnRow {
  std::uint64_t line = 0;
  /// Each cell, and where it stands in the line.
  std::vector<std::pair<std::size_t, std::string_view>> cells;
  std::vector<std::size_t> gaps;
};

DrawnRow row_in(const Line& line, std::string_view more_gaps) {
  DrawnRow row{.line = line.number};
  std::string_view text = line.text;
  for (std::size_t place = 0; !text.empty(); ++place) {
    const std::string_view mark = take_character(text);
    if (is_spacing(mark)) continue;
    if (is_gap_mark(mark) || contains(more_gaps, mark)) {
      row.gaps.push_back(place);
    } else {
      row.cells.emplace_back(place, mark);
    }
  }
  return row;
}

/// The poison may be drawn as a gap, or not at all. It then gets a cell with no mark.
void fill_empty_corner(std::vector<DrawnRow>& rows) {
  std::size_t left = kNowhere;
  for (const DrawnRow& row : rows)
    left = std::min({left, row.cells.front().first, row.gaps.empty() ? left : row.gaps.front()});
  DrawnRow& row = rows.front().cells.front().first > left ? rows.front() : rows.back();
  if (row.cells.front().first == left) return;
  row.cells.emplace(row.cells.begin(), left, "");
  std::erase(row.gaps, left);
}

/// A space can be a gap, so each column's cells must stand at one place in their lines.
void require_no_holes(const std::vector<DrawnRow>& rows, bool is_evenly_spaced) {
  std::vector<std::size_t> places;
  for (const DrawnRow& row : rows) {
    for (std::size_t column = 0; const auto& [place, mark] : row.cells) {
      if (places.size() == column)
        places.push_back(is_evenly_spaced && column > 1 ? places.back() + places[1] - places[0] : place);
      const bool is_past_gap = !row.gaps.empty() && row.gaps.front() < place;
      if (places[column++] != place || is_past_gap) {
        throw InputError(
            fmt::format("line {}: cell {} {}, but rows start at the left edge and have no holes", row.line,
                        column, is_past_gap ? "is right of a gap" : "is out of line with the other cells"));
      }
    }
  }
}

/// The marks of all cells but the first of this row, each with a line that has it.
std::map<std::string_view, std::uint64_t> marks_beside(const DrawnRow* poison_row,
                                                       const std::vector<DrawnRow>& rows) {
  std::map<std::string_view, std::uint64_t> marks;
  for (const DrawnRow& row : rows) {
    for (const auto& [place, mark] : std::span(row.cells).subspan(&row == poison_row ? 1 : 0))
      marks.try_emplace(mark, row.line);
  }
  return marks;
}

bool may_hold_poison(const DrawnRow& row, const std::vector<DrawnRow>& rows) {
  const auto marks = marks_beside(&row, rows);
  return marks.empty() || (marks.size() == 1 && is_cell_mark(marks.begin()->first));
}

[[noreturn]] void refuse_marks(const std::vector<DrawnRow>& rows) {
  std::string marks;
  for (const auto& [mark, line] : marks_beside(nullptr, rows)) {
    if (marks.size() < 60)
      marks +=
          fmt::format("{}{} (line {})", marks.empty() ? "" : ", ", quote(mark.empty() ? " " : mark), line);
  }
  throw InputError("the drawing has the marks " + marks +
                   worded(", but all cells need the same one of # X o O * 1 ■, except the poison in a left "
                          "corner; if a mark stands for eaten cells, name it with {--gaps}"));
}

Position position_of_rows(const std::vector<DrawnRow>& rows, const GridOptions& options) {
  std::vector<std::int64_t> lengths;
  lengths.reserve(rows.size());
  for (const DrawnRow& row : rows) lengths.push_back(std::ssize(row.cells));
  const bool fits_top = !options.bottom_up && may_hold_poison(rows.front(), rows);
  const bool fits_bottom = may_hold_poison(rows.back(), rows);
  if (!fits_top && !fits_bottom) refuse_marks(rows);
  // Only a rectangle fits both corners, and it is the same from either.
  if (fits_top && std::ranges::is_sorted(lengths, std::greater{})) return Position(lengths);
  if (fits_bottom && std::ranges::is_sorted(lengths)) {
    if (rows.size() > 1 && !options.bottom_up)
      options.notes(
          "the poison is drawn at the bottom left; the reply turns the board over, and counts rows from the "
          "poison");
    return Position({lengths.rbegin(), lengths.rend()});
  }
  const auto fault = fits_top ? std::ranges::adjacent_find(lengths, std::less{}) + 1
                              : std::ranges::adjacent_find(lengths, std::greater{});
  throw InputError(
      fmt::format("line {}: with the poison at the {} left, this row is longer than the one {} it",
                  rows[static_cast<std::size_t>(fault - lengths.begin())].line, fits_top ? "top" : "bottom",
                  fits_top ? "above" : "below"));
}

}  // namespace

bool may_be_drawn(std::string_view line) {
  if (is_line_of_labels(line) || contains(line, "[[")) return true;
  const std::string plain = with_plain_marks(line);
  const auto is_word = [](const std::string& word) {
    return word.size() > 1 && !contains(word, '#') && word.find_first_not_of("xXoO01*.-_|,;\t") != kNowhere &&
           std::ranges::any_of(word, [](char c) { return is_letter(c) || is_digit(c); });
  };
  if (starts_comment(line) && (!trimmed(line).starts_with('#') ||
                               std::ranges::any_of(split_cells(line, ' ').value_or(Cells()), is_word)))
    return false;
  std::ptrdiff_t lead = 1;  // The poison may have any mark.
  for (std::string_view text = plain; !text.empty();) {
    const std::string_view mark = take_character(text);
    if (is_spacing(mark) || contains("|+:=[],;", mark)) continue;
    lead += is_cell_mark(mark) || is_gap_mark(mark) || is_digits(mark) ? 1 : -1;
  }
  return lead >= 0;
}

Position read_cells(const Drawing& drawing, Labels labels, const GridOptions& options) {
  std::vector<DrawnRow> rows;
  std::uint64_t empty_line = 0;
  const Line* line_of_gaps = nullptr;
  for (const Line& line : drawing) {
    DrawnRow row = row_in(line, options.gaps);
    if (row.cells.empty()) {
      if (!rows.empty() && empty_line == 0) empty_line = line.number;
      if (!row.gaps.empty() && !contains(line.text, "---")) line_of_gaps = &line;
    } else if (empty_line != 0) {
      throw InputError(fmt::format("line {} is empty, but more cells follow: draw one board", empty_line));
    } else {
      rows.push_back(std::move(row));
    }
  }
  if (rows.empty()) throw InputError("there is no board: the drawing has no cells");
  fill_empty_corner(rows);
  require_no_holes(rows, !labels.of_columns);
  Position position = position_of_rows(rows, options);
  const auto marks = marks_beside(nullptr, rows);
  if (line_of_gaps != nullptr && position.cols() == 1 && marks.size() == 1 &&
      is_cell_mark(marks.begin()->first))
    refuse_line(*line_of_gaps, "may be eaten cells, or the poison drawn as a gap; draw the poison as P");
  return position;
}

}  // namespace chomp
