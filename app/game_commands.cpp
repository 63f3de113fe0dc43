#include "game_commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "box/outlet.hpp"
#include "chomp/error.hpp"
#include "console.hpp"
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

void print_openings(const SolidOpenings& result, const Solid& box, const Options& options) {
  const GameView view = view_of_boards({&box, 1}, options);
  Json boards = Json::array();
  if (is_delimited(options.format)) print_row({"sides", "openings"}, options.format);
  if (options.format == Format::kText) {
    print_out(
        "The {} box: {} positions, {} of them lost for the player to move (P).\n\n{:<{}}  winning openings\n",
        view.name, count_text(result.positions), count_text(result.p_positions), "board", view.name.size());
  }
  for (const auto& [sides, openings] : result.boards) {
    if (openings.size() < options.min_openings) continue;
    Json list = Json::array();
    std::vector<std::string> words;
    for (const Cell& cell : openings) {
      list.push_back(view.move_json(cell));
      words.emplace_back(trimmed(view.move_text(cell), is_delimited(options.format) ? "()" : ""));
    }
    const std::string text = fmt::format("{}", fmt::join(words, " "));
    if (is_json(options.format)) boards.push_back({{"sides", sides}, {"openings", list}});
    if (is_delimited(options.format)) print_row({solid_name(Solid(sides)), text}, options.format);
    if (options.format == Format::kText)
      print_out("{:<{}}  {}\n", solid_name(Solid(sides)), view.name.size(), text.empty() ? "none" : text);
  }
  if (is_json(options.format))
    print_record({{"positions", result.positions}, {"p_positions", result.p_positions}, {"boards", boards}},
                 options.format);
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

ExitStatus run_solid_openings(const Options& options) {
  const std::vector<Solid> parts = parse_game(options.subject.value_or(""), {});
  const Solid& box = parts.front();
  if (parts.size() > 1 || !box.is_finite())
    throw InputError("'openings' takes one finite box; 'chomp analyze' takes sums and infinite boards");
  if (options.checkpoint || options.periods)
    throw InputError("--checkpoint and --periods are for a box of two sides, whose shorter one is 3");
  const Budget budget(options.limits);
  if (options.dry_run) {
    print_estimate(estimate_solid_openings(box.sides(), budget), options.format);
  } else {
    print_openings(solve_solid_openings(box.sides(), budget), box, options);
  }
  return kDone;
}

void list_by_grundy(Box box, const Options& options,
                    const std::function<bool(const ListedPosition&)>& visit) {
  const Budget budget(options.limits);
  const Solid solid(Position::rectangle(box));
  // With rows as the stacks, the table is in the order of the list.
  const SolidPlan plan = plan_solid(SolidValue::kGrundy, solid, solid_name(solid), budget);
  if (options.dry_run) {
    print_estimate(plan.estimate, options.format);
    return;
  }
  const SolidValues table(plan, budget);
  const Ranking ranking(to_rows(solid.position()));
  Outlet outlet(box, options.filters, visit, budget, ranking.size());
  const Outcome outcome = options.grundy_value == 0 ? Outcome::kP : Outcome::kN;
  Rows rows(ranking.levels());
  for (std::uint64_t rank = 1; rank < ranking.size() && options.filters.outcome.value_or(outcome) == outcome;
       ++rank) {
    if (rank % kTickEvery == 0) outlet.tick(rank);
    if (table.at_rank(rank) != options.grundy_value) continue;
    ranking.unrank(rank, rows);
    if (!outlet.offer(rows, outcome, std::nullopt)) return;
  }
  outlet.tick(ranking.size());
}

}  // namespace chomp::app
