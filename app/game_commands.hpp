// `analyze` and `openings` for games other than one finite board.
#pragma once

#include "chomp/analysis.hpp"
#include "options.hpp"

namespace chomp::app {

/// `shows_moves` is whether the reply has room for every move.
AnalysisOptions analysis_options(const Options& options, bool shows_moves);

/// Whether `analyze` is asked about one such game, or for a Grundy value.
bool asks_for_other_game(const Options& options);
ExitStatus analyze_other_game(const Options& options);
ExitStatus analyze_posets(const Options& options);
ExitStatus run_solid_openings(const Options& options);

}  // namespace chomp::app
