// An analysis as TSV or CSV, and bad records in every form for programs.
#include <fmt/format.h>

#include <array>

#include "analysis_output.hpp"
#include "writing.hpp"

namespace chomp::app {
std::string bad_record_json(const Record& record) {
  return fmt::format(R"({{"error":{},"input_line":{}}})", json_string(record.error), record.line);
}

void print_analysis_header(const Options& options) {
  std::vector<std::string> names{"position", "outcome", "length", "winning_moves", "winning_moves_complete",
                                 "known",    "method",  "note"};
  if (options.grundy) names.emplace_back("grundy");
  print_row(names, options.format);
}

void print_analysis_row(const Position& position, const Analysis& analysis, const Options& options) {
  std::string note;
  static const std::array<std::string, 4> kKeys{"outcome", "winning_moves", "winning_moves_complete",
                                                "length"};
  for (const std::string& key : kKeys) {
    if (note.empty() && analysis.unknown.contains(key)) note = analysis.unknown.at(key);
  }
  std::string rows;
  for (const std::int64_t length : position.row_lengths()) {
    if (!rows.empty()) rows += ' ';
    append_number(rows, length);
  }
  print_row({std::move(rows), std::string(analysis.outcome ? letter(*analysis.outcome) : ""),
             analysis.length ? std::to_string(*analysis.length) : "",
             analysis.winning_moves ? bites_cell(*analysis.winning_moves, options.bite_style) : "",
             analysis.winning_moves_complete ? "true" : "false", known_name(options), analysis.method,
             std::move(note)},
            options.format);
}

void print_bad_record_row(const Record& record, const Options& options) {
  std::vector<std::string> cells{"", "", "", "",
                                 "", "", "", fmt::format("line {}: {}", record.line, record.error)};
  if (options.grundy) cells.emplace_back();
  print_row(cells, options.format);
}

}  // namespace chomp::app
