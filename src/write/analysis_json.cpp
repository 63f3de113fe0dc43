#include "write/analysis_json.hpp"

#include <algorithm>

namespace chomp {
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

std::string analysis_json(const Position& position, const Analysis& analysis, const ReplyStyle& options) {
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

}  // namespace chomp
