
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "commands/all.hpp"
#include "commands/games/boards.hpp"
#include "commands/picture_files.hpp"
#include "commands/questions.hpp"
#include "questions/census/census.hpp"
#include "questions/openings/openings.hpp"
#include "questions/sets/set_list.hpp"
#include "write/teaching/board_picture.hpp"
#include "write/teaching/charts.hpp"
#include "write/teaching/ratings.hpp"
#include "write/teaching/svg.hpp"

namespace chomp {
namespace {

void write_picture(Request& request, const std::string& picture) {
  request.write_to(request.files.output("output"), [&](Output& out) { out.write(picture); });
}

void plot_position(Request& request, bool as_tikz) {
  const GamePtr game = read_finite_board(request);
  const Position& position = *game->board();
  require_drawable(position);
  const Wanted wanted = read_wanted(request, true);
  const bool has_known = knows_anything(request.style);
  const auto analysis = request.solve(
      [&] { return wanted.values_only ? Plans() : game->plans(request.solver, wanted, request.budget); },
      [&] {
        return wanted.values_only ? GameAnalysis{.moves = std::vector<GameMove>()}
                                  : game->analyze(request.solver, wanted, request.budget);
      });
  if (analysis) {
    if (!analysis->moves)
      throw LimitError(analysis->unknown.at("moves") + worded("; {--no-moves} draws the bare board"));
    if (analysis->unknown.contains("moves.length") && !wanted.outcome_only)
      request.note("the picture has no lengths: " + analysis->unknown.at("moves.length"));
    write_picture(request, (as_tikz ? board_tikz : board_svg)(position, *analysis->moves, has_known));
  }
  if (!request.style.known.empty()) request.note(known_sentence(request.style));
}

void plot_ratings(Request& request, Box box, std::string_view by) {
  if (request.arguments.has("known"))
    throw InputError(Message::parameter("by", by) + worded(" takes no {--known}"));
  const Skill skill = parse_skill(request.arguments.text("level", "casual"));
  const auto ratings = request.solve(plan_ratings(request.solver, box, by == "book", request.budget));
  if (!ratings) return;
  if (by == "chance") {
    write_picture(request, map_of_chances(box, *ratings, skill));
  } else {
    write_picture(request, by == "book" ? map_of_books(box, *ratings) : map_of_only_bites(box, *ratings));
  }
}

void plot_openings(Request& request, Box box) {
  const auto openings = request.solve(plan_openings(request.solver, sides_of(box), request.budget));
  if (!openings) return;
  std::vector<int> counts;
  Cell sides{1, 1};
  do {
    counts.push_back(static_cast<int>(openings->of(sides).size()));
  } while (advance_within(sides, sides_of(box)));
  write_picture(request, map_svg(box, counts,
                                 {.title = "Winning openings of each rectangle",
                                  .key = {"It shows how many first bites win that board."}}));
}

void plot_map(Request& request) {
  const Box box = parse_box(request.arguments.text("map", ""));
  require_drawable(box);
  const std::string by = request.arguments.text("by", "length");
  if (by != "chance" && request.arguments.has("level"))
    throw InputError(worded("{--level} is for {--by chance}"));
  if (by != "length") {
    by == "openings" ? plot_openings(request, box) : plot_ratings(request, box, by);
    return;
  }
  const SharedKnown known = read_known(request);
  MapWords words{.title = "Game length of each rectangle",
                 .key = {"It shows the bites of best play: the winner hurries, and the loser stalls."}};
  // The names of files stay out of the picture, whose text is not escaped.
  if (knows_anything(request.style)) {
    words.title += " to a known loss";
    words.key.emplace_back(kKnownInKey);
  }
  if (const auto census =
          request.solve(plan_census(request.solver, {.sides = sides_of(box)}, known, request.budget)))
    write_picture(request, map_svg(box, census->boards, words));
}

void plot_three_rows(Request& request, int width) {
  constexpr int kWidestScatter = 500;
  if (width > kWidestScatter)
    throw LimitError(
        worded("a scatter plot may be 500 wide, and not {}; '{chomp list}' gives the points", width));
  std::vector<std::array<int, 3>> losses;
  const ListVisit add = [&](const ListedPosition& loss) {
    std::ranges::copy(loss.row_lengths, losses.emplace_back().begin());
    return true;
  };
  const Planned<void> list =
      plan_list(request.solver,
                {.set = {.sides = {3, width}}, .options = {.outcome_only = true, .outcome = Outcome::kP}},
                add, request.budget);
  const auto draw = [&] {
    list.run();
    return three_rows_svg(width, losses);
  };
  if (const auto picture = request.solve(Planned<std::string>{list.plans, draw}))
    write_picture(request, *picture);
}

void run_plot(Request& request) {
  const Arguments& arguments = request.arguments;
  require_picture_name(arguments, "output", "SVG or TikZ; name a file such as plot.svg");
  const std::string ending = ending_of(arguments.text("output", ""));
  const bool as_tikz =
      arguments.text("format", ending == "tex" || ending == "tikz" ? "tikz" : "svg") == "tikz";
  const auto width = arguments.count("three-rows", 1);
  if (arguments.has("position")) {
    plot_position(request, as_tikz);
  } else if (!width && !arguments.has("map")) {
    throw InputError(worded("give a position, such as 4x7, or {--map BOX} or {--three-rows N}"));
  } else if (as_tikz) {
    throw InputError("TikZ is for a position; the map and the scatter plot are SVG");
  } else {
    width ? plot_three_rows(request, *width) : plot_map(request);
  }
}

}  // namespace

Command plot_command() {
  const Parameters own{
      position_parameter(),
      output_parameter(),
      known_parameter(),
      needing(bite_parameter(), "position"),
      needing(outcome_only_parameter(), "position"),
      {.name = "no-moves", .help = "Draw the bare board", .needs = "position"},
      {.name = "map", .value = "BOX", .help = "Every rectangle in the box", .excludes = {"position"}},
      {.name = "by",
       .value = "WHAT",
       .help = "What the map shows (default: length)",
       .choices = {"length", "openings", "book", "only-bites", "chance"},
       .needs = "map"},
      {.name = "level",
       .value = "LEVEL",
       .help = "Whose chance it shows (default: casual)",
       .choices = {kSkillNames.begin(), kSkillNames.end()},
       .needs = "by"},
      {.name = "three-rows",
       .value = "N",
       .help = "A scatter plot of the P-positions of 3xN",
       .excludes = {"position", "map"}}};
  return {.name = "plot",
          .summary = "Draw a position, the rectangles or three rows",
          .examples = {"chomp plot 4x7 -o board.svg", "chomp plot 5,5,3 --format tikz",
                       "chomp plot --map 13x13 --by openings -o map.svg",
                       "chomp plot --map 8x8 --by chance --level strong -o chances.svg",
                       "chomp plot --three-rows 100 -o scatter.svg"},
          .parameters = own + own_format_parameter({"svg", "tikz"}) + solving_parameters(),
          .run = run_plot};
}

}  // namespace chomp
