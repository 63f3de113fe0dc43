#include "rules/row_pattern.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <numeric>

#include "chomp/error.hpp"

namespace chomp {

RowPattern::RowPattern(const std::vector<Sum>& rows, bool is_open) : is_open_(is_open) {
  std::bitset<kLetters> is_given;
  const auto is_new = [&](const Sum::Term& term) { return !is_given[term.letter]; };
  std::vector<std::size_t> left(rows.size());
  std::iota(left.begin(), left.end(), 0);
  while (!left.empty()) {
    const auto next = std::ranges::find_if(
        left, [&](std::size_t row) { return std::ranges::count_if(rows[row].terms, is_new) <= 1; });
    if (next == left.end()) throw InputError("its rows must give the letters one at a time, as in a+b,a,b");
    Step& step = steps_.emplace_back(Step{.row = *next, .earlier = rows[*next]});
    left.erase(next);
    if (const auto term = std::ranges::find_if(step.earlier.terms, is_new);
        term != step.earlier.terms.end()) {
      step.given = *term;
      is_given.set(term->letter);
      step.earlier.terms.erase(term);
    }
  }
}

std::vector<Bite> RowPattern::absent_cells() const {
  std::vector<Bite> cells;
  for (const auto& [row, earlier, given] : steps_) {
    if (!given && earlier.terms.empty() && earlier.number >= 0)
      cells.push_back({.row = static_cast<std::int64_t>(row) + 1, .column = earlier.number + 1});
  }
  if (!is_open_) cells.push_back({.row = std::ssize(steps_) + 1, .column = 1});
  return cells;
}

bool RowPattern::holds_for(std::span<const int> rows, bool is_whole) const {
  if (!is_open_ && rows.size() > steps_.size()) return false;
  std::array<std::int64_t, kLetters> values;  // NOLINT(*-member-init): only those in `has_value` are read
  std::bitset<kLetters> has_value;
  for (const Step& step : steps_) {
    const auto lacks_value = [&](const Sum::Term& term) { return !has_value[term.letter]; };
    if (!is_whole && (step.row >= rows.size() || std::ranges::any_of(step.earlier.terms, lacks_value)))
      continue;
    std::int64_t rest = (step.row < rows.size() ? rows[step.row] : 0) - step.earlier.number;
    for (const auto [letter, times] : step.earlier.terms) rest -= times * values[letter];
    if (const auto given = step.given) {
      if (rest < 0 || rest % given->times != 0) return false;
      values[given->letter] = rest / given->times;
      has_value.set(given->letter);
    } else if (rest != 0) {
      return false;
    }
  }
  return true;
}

}  // namespace chomp
