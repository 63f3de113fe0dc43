#pragma once

#include <string>

#include "chomp/analysis.hpp"
#include "options.hpp"
#include "read/record.hpp"
#include "write/analysis_json.hpp"

namespace chomp::app {

void draw_cells(const Position& position, const Analysis& analysis, BiteStyle style);
/// With the key to its marks.
void draw_board(const Position& position, const Analysis& analysis, BiteStyle style);
/// The reasons, each once.
void print_unknown(const std::map<std::string, std::string>& unknown);
/// "N: the player to move wins in 5", and then `wins`, as a line.
void print_verdict(std::optional<Outcome> outcome, std::optional<std::int64_t> length, std::string_view wins);
/// "5,5,3  P  lose in 10", and then `wins` and what was known.
std::string verdict_line(std::string_view name, Outcome outcome, std::optional<std::int64_t> length,
                         std::string_view wins, const ReplyStyle& style);
/// Of a move that leaves this outcome and length, for the player who makes it.
std::string move_value_text(Outcome left, std::optional<std::int64_t> length);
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
