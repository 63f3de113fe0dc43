// An analysis for programs: JSON, TSV and CSV.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis_output.hpp"
#include "known_option.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

// JSON is written as text here, since building a document first would cost more than a look-up does.

void append_bite(std::string& text, Bite bite) {
  append_number(text += '[', bite.row);
  append_number(text += ',', bite.column);
  text += ']';
}

template <typename Item, typename Append>
void append_list(std::string& text, const std::vector<Item>& items, Append append) {
  text += '[';
  for (const Item& item : items) {
    if (&item != items.data()) text += ',';
    append(text, item);
  }
  text += ']';
}

template <typename Value, typename Append>
void append_or_null(std::string& text, const std::optional<Value>& value, Append append) {
  if (value) {
    append(text, *value);
  } else {
    text += "null";
  }
}

void append_outcome(std::string& text, Outcome outcome) {
  text += outcome == Outcome::kP ? R"("P")" : R"("N")";
}

void append_bites(std::string& text, const std::optional<std::vector<Bite>>& bites, BiteStyle style,
                  bool sorted) {
  append_or_null(text, bites, [&](std::string& /*same*/, std::vector<Bite> list) {
    for (Bite& bite : list) bite = styled(bite, style);
    if (sorted) std::ranges::sort(list);
    append_list(text, list, append_bite);
  });
}

void append_moves(std::string& text, const std::vector<Move>& moves, BiteStyle style) {
  append_list(text, moves, [&](std::string& /*same*/, const Move& move) {
    append_bite(text += R"({"bite":)", styled(move.bite, style));
    append_outcome(text += R"(,"leaves":{"outcome":)", move.outcome);
    append_or_null(text += R"(,"length":)", move.length, append_number);
    text += "}}";
  });
}

}  // namespace

std::string analysis_json(const Position& position, const Analysis& analysis, const Options& options) {
  constexpr std::size_t kUsualBytes = 512;
  const BiteStyle style = options.bite_style;
  std::string text;
  text.reserve(kUsualBytes);
  append_list(text += R"({"position":)", position.row_lengths(), append_number);
  append_or_null(text += R"(,"outcome":)", analysis.outcome, append_outcome);
  append_or_null(text += R"(,"length":)", analysis.length, append_number);
  append_json_string(text += R"(,"known":)", known_name(options));
  append_bites(text += R"(,"winning_moves":)", analysis.winning_moves, style, true);
  (text += R"(,"winning_moves_complete":)") += analysis.winning_moves_complete ? "true" : "false";
  append_json_string(text += R"(,"method":)", analysis.method);
  text += R"(,"unknown":{)";
  for (const auto& [key, reason] : analysis.unknown) {
    append_json_string(text += text.back() == '{' ? "" : ",", key);
    append_json_string(text += ':', reason);
  }
  append_bites(text += R"(},"line":)", analysis.line, style, false);
  append_or_null(
      text += R"(,"moves":)", analysis.moves,
      [&](std::string& /*same*/, const std::vector<Move>& moves) { append_moves(text, moves, style); });
  text += '}';
  return text;
}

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
