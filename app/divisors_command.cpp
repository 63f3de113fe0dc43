#include <fmt/format.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "commands.hpp"
#include "game_commands.hpp"
#include "game_output.hpp"
#include "games/divisors.hpp"
#include "games/game_analyzer.hpp"

namespace chomp::app {

#ifdef CHOMP_HAS_DIVISORS

namespace {

GameView view_of(const DivisorGame& game) {
  const std::vector<std::string> taken = game.taken();
  const bool is_finite = !game.number().empty();
  const std::string all = is_finite ? fmt::format("The divisors of {} = {}", game.number(), game.factors())
                                    : fmt::format("All products of {}", fmt::join(game.primes(), ", "));
  const std::string since = taken.empty() ? "" : fmt::format(", after {}", fmt::join(taken, " "));
  const auto text = [&game](const Cell& cell) { return game.divisor(cell); };
  return {.title = all + since,
          .about = {{"number", is_finite ? Json(game.number()) : Json()},
                    {"primes", game.primes()},
                    {"taken", taken}},
          .name = (is_finite ? game.number() : fmt::format("products of {}", fmt::join(game.primes(), " "))) +
                  since,
          .move_word = "move",
          .lengths_note = "Lengths count every move until only 1 is left.",
          .move_json = [text](const Cell& cell) { return Json(text(cell)); },
          .move_text = text,
          .comes_first =
              [text](const Cell& first, const Cell& second) {
                const std::string one = text(first);
                const std::string other = text(second);
                return one.size() != other.size() ? one.size() < other.size() : one < other;
              }};
}

}  // namespace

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
    print_game(view_of(game), analyzer.analyze(game.solid(), options.limits), options);
  }
  return kDone;
}

#else

ExitStatus run_divisors(const Options& /*options*/) {
  throw Error(
      "this chomp was built without GMP and GMP-ECM, which the divisor game needs; 'chomp analyze' takes the "
      "box of the exponents, each plus 1");
}

#endif

}  // namespace chomp::app
