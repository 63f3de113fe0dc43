#pragma once

#include <string>

#include "chomp/analysis.hpp"
#include "input/record.hpp"
#include "options.hpp"
#include "replies/analysis_json.hpp"

namespace chomp::app {

void draw_cells(const Position& position, const Analysis& analysis, BiteStyle style);
/// With the key to its marks.
void draw_board(const Position& position, const Analysis& analysis, BiteStyle style);
/// The reasons, each once.
void print_unknown(const std::map<std::string, std::string>& unknown);
void print_board_and_verdict(const Position& position, const Analysis& analysis, BiteStyle style);
/// The drawn board, the verdict, every bite and a line of best play.
void print_analysis_text(const Position& position, const Analysis& analysis, const Options& options);
/// The verdict alone, on one line.
void print_analysis_line(const Position& position, const Analysis& analysis, const Options& options);

std::string bad_record_json(const Record& record);

void print_analysis_header(const Options& options);
void print_analysis_row(const Position& position, const Analysis& analysis, const Options& options);
void print_bad_record_row(const Record& record, const Options& options);

}  // namespace chomp::app
