#include "commands/all.hpp"
#include "write/teaching/ratings.hpp"

namespace chomp {
namespace {

void run_rate(Request& request) {
  const Box box = parse_box(request.arguments.text("box", ""));
  if (const auto ratings = request.solve(plan_ratings(request.solver, box, true, request.budget)))
    request.reply(ratings_reply(box, *ratings));
}

}  // namespace

Command rate_command() {
  return {.name = "rate",
          .summary = "How hard each rectangle is to learn, and to win",
          .examples = {"chomp rate 7x7", "chomp rate 5x12 --format csv"},
          .parameters = Parameters{required(box_parameter()), format_parameter()} + solving_parameters(),
          .run = run_rate};
}

}  // namespace chomp
