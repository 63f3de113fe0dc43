#include "learn/data_set.hpp"

#include <fmt/core.h>

#include "runtime/ticker.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

void append_value(std::string& line, int value, bool is_length) {
  if (is_length) {
    append_number(line, value);
  } else {
    line += letter(outcome_of(value));
  }
}

std::string delimited_header(const DataSet& data, char separator) {
  std::string line = fmt::format("position{0}outcome{0}split", separator);
  if (data.solved.has_lengths()) line += fmt::format("{0}length{0}known", separator);
  const Box box = data.options.no_moves ? Box() : data.solved.box();
  for (std::int64_t row = 1; row <= box.rows; ++row) {
    for (std::int64_t column = 1; column <= box.cols; ++column)
      line += fmt::format("{}bite_{}_{}", separator, row, column);
  }
  return line + '\n';
}

}  // namespace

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

void write_delimited(const DataSet& data, Format format, OutputFile& file) {
  const char separator = format == Format::kTsv ? '\t' : ',';
  const bool has_lengths = data.solved.has_lengths();
  const std::string known = separator + delimited_cell(known_name(data.options), format);
  std::vector<int> values(data.options.no_moves ? 0 : data.solved.cells());
  std::string line;
  file.write(delimited_header(data, separator));
  data.for_each("writing", [&](const Rows& rows) {
    line.clear();
    for (const int length : rows) {
      if (length > 0) append_number(line.empty() ? line : line += ' ', length);
    }
    const int value = data.solved.value(rows);
    append_value(line += separator, value, false);
    (line += separator) += kSplitNames.at(static_cast<std::size_t>(split_of(rows, data.longest_side)));
    if (has_lengths) {
      append_number(line += separator, value);
      line += known;
    }
    if (!values.empty()) data.solved.bite_values(rows, values);
    for (const int left : values) {
      line += separator;
      if (left >= 0) append_value(line, left, has_lengths);
    }
    file.write(line += '\n');
  });
}

}  // namespace chomp::app
