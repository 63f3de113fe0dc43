#include <string>

#include "commands/all.hpp"
#include "commands/games/divisors.hpp"
#include "commands/questions.hpp"

namespace chomp {
namespace {

void run_divisors(Request& request) {
  const auto primes = request.arguments.text("primes");
  const auto number = request.arguments.text("number");
  if (!number && !primes)
    throw InputError(worded("give a number, such as 720 or 2^30*3^20, or {--primes 2,3}"));
  DivisorGame game =
      primes ? DivisorGame::of_primes(*primes) : DivisorGame::of_number(*number, request.budget);
  for (const std::string& moves : request.arguments.all("taken")) game.take(moves);
  reply_with_analysis(request, *divisor_game(std::move(game)));
}

}  // namespace

Command divisors_command() {
  const Parameters own{{.name = "number",
                        .value = "N",
                        .help = "A number, or a product such as 2^30*3^20",
                        .form = Parameter::Form::kWords},
                       {.name = "primes",
                        .value = "LIST",
                        .help = "In place of N: all products of these primes",
                        .excludes = {"number"}},
                       {.name = "taken",
                        .value = "LIST",
                        .help = "The divisors named so far, in order",
                        .form = Parameter::Form::kRepeatable}};
  return {.name = "divisors",
          .summary = "The divisor game: name a divisor, and no multiple of one named before",
          .examples = {"chomp divisors 720", "chomp divisors '2^10*3^7' --taken 2^5*3^4,3^6",
                       "chomp divisors --primes 2,3 --taken 12"},
          .parameters = own + value_parameters() + format_parameter() + solving_parameters(),
          .run = run_divisors};
}

}  // namespace chomp
