#include "read/files/figure.hpp"

#include <fmt/format.h>

#include "read/game_notation.hpp"
#include "read/heights.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

/// The line under a figure in a reply.
bool is_key_of_reply(std::string_view text) {
  return text.starts_with("X is the poison") || text.starts_with("These are the heights");
}

void pass_over_reply(LineReader& lines) {
  while (const auto line = lines.next()) {
    if (line->text.starts_with(kReplyHeading))
      refuse_line(*line, "starts a second position, and this takes one");
  }
}

}  // namespace

Figure read_figure(LineReader& lines, const std::function<bool(std::string_view)>& has_trace,
                   const Notes& notes) {
  Figure figure;
  std::optional<Line> caption;
  const auto is_set_apart = [&] { return trimmed(figure.lines.back().text).empty(); };
  while (auto line = lines.next()) {
    lines.budget().hold("the lines of the board", cost_of_keeping(line->text));
    const std::string_view text = line->text;
    if (figure.lines.empty() && !figure.name && text.starts_with(kReplyHeading)) {
      figure.name = text.substr(kReplyHeading.size());
    } else if (!figure.lines.empty() && is_key_of_reply(text)) {
      pass_over_reply(lines);
    } else if (trimmed(text).empty()) {
      if (!figure.lines.empty()) figure.lines.push_back(std::move(*line));
    } else if (!has_trace(text) && starts_comment(text)) {
      continue;
    } else if (!has_trace(text) && is_prose(text) && (figure.lines.empty() || is_set_apart())) {
      if (!figure.lines.empty() && !caption) caption = *line;
      note_title(*line, notes);
    } else if (caption) {
      refuse_line(*caption,
                  fmt::format("parts line {} from the board above it; give one board", line->number));
    } else {
      figure.lines.push_back(std::move(*line));
    }
  }
  while (!figure.lines.empty() && is_set_apart()) figure.lines.pop_back();
  return figure;
}

Solid read_heights(LineReader& lines, const Notes& notes) {
  const auto has_only_heights = [](std::string_view line) {
    return trimmed(with_plain_omega(line.substr(0, line.find(" # "))), "w0123456789 \t,;|.e/").empty();
  };
  std::string text;
  for (const Line& line : read_figure(lines, has_only_heights, notes).lines) {
    if (!is_blank(line.text)) text += line.text.substr(0, line.text.find(" # ")) + '\n';
  }
  return parse_heights(text, lines.budget());
}

}  // namespace chomp
