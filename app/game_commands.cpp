#include "game_commands.hpp"

#include <fmt/format.h>

#include "chomp/error.hpp"
#include "game_output.hpp"
#include "games/game_analyzer.hpp"
#include "input/game_notation.hpp"
#include "input/text.hpp"
#include "input_file.hpp"
#include "known_option.hpp"
#include "position_option.hpp"

namespace chomp::app {
namespace {

std::vector<Solid> read_parts(const Options& options) {
  if (options.heights) {
    const InputFile file(*options.heights);
    try {
      return {parse_heights(file.read_text())};
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", file.name(), error.what()));
    }
  }
  if (const std::string text = options.subject.value_or(""); !options.grid && is_other_game(text))
    return parse_game(text, options.notation);
  return {Solid(read_one_position(options))};
}

void take_bite(std::vector<Solid>& parts, const std::string& text, const Options& options) {
  std::string_view cell_text = text;
  std::size_t part = 0;
  if (parts.size() > 1) {
    const std::size_t colon = text.find(':');
    if (colon == std::string::npos)
      throw InputError(
          fmt::format("--bite {}: a bite in a sum names its part first, as in 2:1,3", quote(text)));
    part = static_cast<std::size_t>(
        parse_whole_number(trimmed(cell_text.substr(0, colon)), "the bite's part") - 1);
    if (part >= parts.size())
      throw InputError(fmt::format("--bite {}: the parts are 1 to {}", quote(text), parts.size()));
    cell_text.remove_prefix(colon + 1);
  }
  const Cell bite = parse_cell(cell_text, parts[part].axes(), options.bite_style);
  if (!parts[part].allows(bite)) {
    throw InputError(
        fmt::format("--bite {}: {}", quote(text),
                    bite == Cell(bite.size(), 1)
                        ? "that is the poison, and eating it is no move"
                        : "that cell is not in " + view_of_boards({&parts[part], 1}, options).name));
  }
  parts[part] = parts[part].after(bite);
}

}  // namespace

AnalysisOptions analysis_options(const Options& options, bool shows_moves) {
  using enum AnalysisOptions::Moves;
  const auto moves = options.all_moves ? kAlways : kUpTo10000Cells;
  return {.known = load_known(options),
          .outcome_only = options.outcome_only,
          .moves = shows_moves ? moves : kNever,
          .values_only = options.no_moves};
}

bool asks_for_other_game(const Options& options) {
  return options.heights || options.grundy || (!options.grid && is_other_game(options.subject.value_or("")));
}

ExitStatus analyze_other_game(const Options& options) {
  std::vector<Solid> parts = read_parts(options);
  for (const std::string& bite : options.bites) take_bite(parts, bite, options);
  if (!options.known.empty() && (parts.size() > 1 || parts[0].axes() != 2))
    throw InputError("--known is for one board of two dimensions");
  GameAnalyzer analyzer(analysis_options(options, !is_delimited(options.format)), options.grundy);
  const GameView view = view_of_boards(parts, options);
  if (options.dry_run) {
    print_estimate(analyzer.estimate(parts, options.limits), options.format);
  } else {
    print_game(view,
               parts.size() == 1 ? analyzer.analyze(parts[0], options.limits)
                                 : analyzer.analyze_sum(parts, options.limits),
               options);
  }
  return kDone;
}

}  // namespace chomp::app
