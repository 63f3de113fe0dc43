#include "game_commands.hpp"

#include <fmt/format.h>

#include "chomp/error.hpp"
#include "game_output.hpp"
#include "input_file.hpp"
#include "known_option.hpp"
#include "position_option.hpp"
#include "read/game_notation.hpp"
#include "solver/game_analyzer.hpp"
#include "write/typed_bites.hpp"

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
  for (const std::string& bite : options.bites) take_bite(parts, bite, options.bite_style, "--bite");
  if (!options.known.empty() && (parts.size() > 1 || parts[0].axes() != 2))
    throw InputError("--known is for one board of two dimensions");
  GameAnalyzer analyzer(analysis_options(options, !is_delimited(options.format)), options.grundy);
  const GameView view = view_of_boards(parts, options);
  if (options.dry_run) {
    print_estimate(analyzer.estimate(parts, options.limits), options.format);
  } else {
    print_game(view, analyzer.analyze_parts(parts, options.limits), options);
  }
  return kDone;
}

}  // namespace chomp::app
