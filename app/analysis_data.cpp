// An analysis for programs: JSON, TSV and CSV.
#include <fmt/format.h>

#include "analysis_output.hpp"
#include "json.hpp"
#include "known_option.hpp"

namespace chomp::app {
namespace {

Json moves_json(const std::vector<Move>& moves, BiteStyle style) {
  Json list = Json::array();
  for (const Move& move : moves) {
    Json& entry = list.emplace_back();
    entry["bite"] = bite_json(move.bite, style);
    Json& leaves = entry["leaves"];
    leaves["outcome"] = letter(move.outcome);
    leaves["length"] = or_null(move.length);
  }
  return list;
}

}  // namespace

std::string analysis_json(const Position& position, const Analysis& analysis, const Options& options) {
  const auto bites = [&](const std::optional<std::vector<Bite>>& list) {
    return list ? bites_json(*list, options.bite_style) : Json();
  };
  Json reply;
  reply["position"] = position.row_lengths();
  reply["outcome"] = analysis.outcome ? Json(letter(*analysis.outcome)) : Json();
  reply["length"] = or_null(analysis.length);
  reply["known"] = known_name(options);
  reply["winning_moves"] = bites(analysis.winning_moves);
  if (analysis.winning_moves) std::sort(reply["winning_moves"].begin(), reply["winning_moves"].end());
  reply["winning_moves_complete"] = analysis.winning_moves_complete;
  reply["method"] = analysis.method;
  reply["unknown"] = analysis.unknown;
  reply["line"] = bites(analysis.line);
  reply["moves"] = analysis.moves ? moves_json(*analysis.moves, options.bite_style) : Json();
  return dump(reply);
}

std::string bad_record_json(const Record& record) {
  return dump({{"error", record.error}, {"input_line", record.line}});
}

void print_analysis_header(Format format) {
  print_row(
      {"position", "outcome", "length", "winning_moves", "winning_moves_complete", "known", "method", "note"},
      format);
}

void print_analysis_row(const Position& position, const Analysis& analysis, const Options& options) {
  std::string note;
  for (const char* key : {"outcome", "winning_moves", "winning_moves_complete", "length"}) {
    if (note.empty() && analysis.unknown.contains(key)) note = analysis.unknown.at(key);
  }
  print_row({fmt::format("{}", fmt::join(position.row_lengths(), " ")),
             std::string(analysis.outcome ? letter(*analysis.outcome) : ""),
             analysis.length ? std::to_string(*analysis.length) : "",
             analysis.winning_moves ? bites_cell(*analysis.winning_moves, options.bite_style) : "",
             analysis.winning_moves_complete ? "true" : "false", known_name(options), analysis.method, note},
            options.format);
}

void print_bad_record_row(const Record& record, Format format) {
  print_row({"", "", "", "", "", "", "", fmt::format("line {}: {}", record.line, record.error)}, format);
}

}  // namespace chomp::app
