#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "analysis_output.hpp"
#include "chomp/error.hpp"
#include "console.hpp"
#include "game_commands.hpp"
#include "game_output.hpp"
#include "input_file.hpp"
#include "read/text.hpp"
#include "solver/poset_analysis.hpp"

namespace chomp::app {
namespace {

std::vector<Poset> read_posets(const InputFile& file, bool are_graphs) {
  LineReader lines(file.source());
  try {
    return are_graphs ? read_graphs(lines) : std::vector{read_poset(lines)};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.name(), error.what()));
  }
}

std::vector<bool> after_moves(const Poset& poset, const Options& options) {
  std::vector<bool> left(poset.names.size(), true);
  for (const std::string& name : options.bites) {
    auto found = std::ranges::find(poset.names, name);
    if (const std::size_t dash = name.find('-');
        found == poset.names.end() && options.graph && dash != std::string::npos)
      found = std::ranges::find(poset.names, name.substr(dash + 1) + "-" + name.substr(0, dash));
    const auto element = static_cast<std::size_t>(found - poset.names.begin());
    if (found == poset.names.end())
      throw InputError(fmt::format("--bite {}: no element has that name", quote(name)));
    if (!left[element])
      throw InputError(fmt::format("--bite {}: that element is taken already", quote(name)));
    for (std::size_t other = 0; other < left.size(); ++other)
      left[other] = left[other] && !poset.takes[element][other];
  }
  return left;
}

GameView view_of(const Poset& poset, const std::vector<bool>& left, const std::string& name) {
  std::vector<std::string> elements;
  for (std::size_t element = 0; element < left.size(); ++element) {
    if (left[element]) elements.push_back(poset.names[element]);
  }
  const auto text = [&poset](const Cell& cell) {
    return poset.names[static_cast<std::size_t>(cell.front())];
  };
  return {.title = fmt::format("{}: {} elements. There is no poison, and whoever cannot move loses.", name,
                               elements.size()),
          .about = {{"position", elements}},
          .name = name,
          .move_word = "move",
          .move_json = [text](const Cell& cell) { return Json(text(cell)); },
          .move_text = text};
}

GameAnalysis solve(const Poset& poset, const std::vector<bool>& left, const Options& options) {
  GameAnalysis analysis = analyze_poset(poset, left, options.outcome_only, options.limits);
  if (options.no_moves) {
    analysis = {.outcome = analysis.outcome,
                .length = analysis.length,
                .grundy = analysis.grundy,
                .method = analysis.method,
                .unknown = analysis.unknown};
  }
  analysis.explain_gaps("the moves were not asked for", options.grundy);
  return analysis;
}

/// One reply for each, as for a file of positions.
ExitStatus analyze_many(std::span<const Poset> graphs, const Options& options) {
  ExitStatus status = kDone;
  if (is_delimited(options.format)) print_analysis_header(options);
  for (std::size_t index = 0; index < graphs.size(); ++index) {
    const std::vector<bool> left = after_moves(graphs[index], options);
    const GameView view = view_of(graphs[index], left, fmt::format("graph {}", index + 1));
    const GameAnalysis analysis = solve(graphs[index], left, options);
    if (!analysis.outcome) status = kPastLimit;
    if (options.format == Format::kJson)
      print_out("{}{}", index == 0 ? "[\n" : ",\n", dump(game_json(view, analysis, options)));
    if (options.format == Format::kJsonLines)
      print_record(game_json(view, analysis, options), options.format);
    if (is_delimited(options.format)) print_game_row(view, analysis, options);
    if (options.format == Format::kText) print_game_line(view, analysis, options);
  }
  if (options.format == Format::kJson) write_out("\n]\n");
  return status;
}

}  // namespace

ExitStatus analyze_posets(const Options& options) {
  if (!options.known.empty()) throw InputError("--known is for one board of two dimensions");
  const InputFile file(options.graph.value_or(options.poset.value_or("")));
  const std::vector<Poset> posets = read_posets(file, options.graph.has_value());
  if (options.dry_run) {
    const auto size = [](const Poset& poset) { return poset.names.size(); };
    constexpr double kBytesEach = 64;
    constexpr double kSecondsEach = 1e-5;
    const double most = std::exp2(static_cast<double>(size(*std::ranges::max_element(posets, {}, size))));
    print_estimate({.method = "plain solver, which stops at a limit; these are upper bounds",
                    .positions = most,
                    .memory_bytes = most * kBytesEach,
                    .seconds = most * kSecondsEach},
                   options.format);
    return kDone;
  }
  if (posets.size() > 1) return analyze_many(posets, options);
  const std::vector<bool> left = after_moves(posets.front(), options);
  print_game(view_of(posets.front(), left, file.name()), solve(posets.front(), left, options), options);
  return kDone;
}

}  // namespace chomp::app
