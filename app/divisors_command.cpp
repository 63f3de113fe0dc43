#include "chomp/error.hpp"
#include "commands.hpp"
#include "game_commands.hpp"
#include "game_output.hpp"
#include "read/divisors.hpp"
#include "solver/game_analyzer.hpp"

namespace chomp::app {

ExitStatus run_divisors(const Options& options) {
  if (!options.subject && !options.primes)
    throw InputError("give a number, such as 720 or 2^30*3^20, or --primes 2,3");
  DivisorGame game = options.primes
                         ? DivisorGame::of_primes(*options.primes)
                         : DivisorGame::of_number(options.subject.value_or(""), Budget(options.limits));
  for (const std::string& moves : options.taken) game.take(moves);
  GameAnalyzer analyzer(analysis_options(options, !is_delimited(options.format)), options.grundy);
  if (options.dry_run) {
    print_estimate(analyzer.estimate({&game.solid(), 1}, options.limits), options.format);
  } else {
    print_game(view_of_divisors(game), analyzer.analyze(game.solid(), options.limits), options);
  }
  return kDone;
}

}  // namespace chomp::app
