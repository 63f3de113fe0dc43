#include "write/data_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "rules/score.hpp"
#include "runtime/ticker.hpp"
#include "write/words.hpp"

namespace chomp {

void DataSet::for_each(const std::string& task, const std::function<void(const Rows&)>& visit) const {
  const Ranking& ranking = solved.ranking();
  Ticker ticker(budget, task);
  Rows rows(ranking.levels());
  for (std::uint64_t index = 0; index < size(); ++index) {
    if (ranks) {
      ranking.unrank((*ranks)[index], rows);
    } else {
      ranking.advance(rows);
    }
    visit(rows);
    ticker.set_fraction(static_cast<double>(index) / static_cast<double>(size()));
    ticker.tick();
  }
  ticker.finish();
}

void DataSet::shown_bites(const Rows& rows, std::span<int> values) const {
  solved.bite_values(rows, values);
  hide_held_out_bites(rows, longest_side, values);
}

Split DataSet::count(const Rows& rows, bool is_p) {
  const Split split = split_of(rows, longest_side);
  ++tally.by_split.at(static_cast<std::size_t>(split));
  if (is_p) ++tally.losses;
  return split;
}

void write_data_rows(DataSet& data, const Format& format, Output& out) {
  const bool has_lengths = data.solved.has_lengths();
  std::vector<std::string> names{"position", "outcome", "split"};
  if (has_lengths) names.insert(names.end(), {"length", "known"});
  std::vector<int> values(data.with_moves ? data.solved.cells() : 0);
  const auto cols = static_cast<std::size_t>(data.solved.box().cols);
  for (std::size_t cell = 0; cell < values.size(); ++cell)
    names.push_back(fmt::format("bite_{}_{}", (cell / cols) + 1, (cell % cols) + 1));
  if (data.grundy_at) names.emplace_back("grundy");
  // The cell of each value, made once. The first two are for a hidden bite and an illegal one.
  std::vector<std::string> words{"?", ""};
  for (int value = 0; std::cmp_less_equal(value, data.solved.cells()); ++value)
    words.push_back(has_lengths ? std::to_string(value) : std::string(letter(outcome_of(value))));
  const auto word = [&](int value) -> std::string_view { return *(words.begin() + (value - kHiddenBite)); };

  Columns cells;
  const auto write_rows = [&](RowWriter& writer) {
    data.for_each("writing", [&](const Rows& rows) {
      const std::string position = spaced(std::span(rows.begin(), std::ranges::find(rows, 0)));
      const int value = data.solved.value(rows);
      cells = {position, letter(outcome_of(value)),
               kSplitNames.at(static_cast<std::size_t>(data.count(rows, value % 2 == 0)))};
      if (has_lengths) cells.insert(cells.end(), {word(value), data.known});
      if (!values.empty()) data.shown_bites(rows, values);
      for (const int left : values) cells.push_back(word(left));
      const std::string grundy = data.grundy_at ? std::to_string(data.grundy(rows)) : "";
      if (data.grundy_at) cells.emplace_back(grundy);
      writer.write_row(cells);
    });
  };
  format.write({.columns = {names.begin(), names.end()}, .rows = write_rows}, out);
}

}  // namespace chomp
