#include "write/desk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "teach/sampling.hpp"
#include "write/advice_json.hpp"
#include "write/analysis_json.hpp"
#include "write/box_json.hpp"
#include "write/game_view.hpp"
#include "write/typed_bites.hpp"

namespace chomp {
namespace {

constexpr int kAnyNumber = std::numeric_limits<int>::max();
constexpr std::array<std::string_view, 7> kQuestions{"analyze",  "explain", "divisors", "family",
                                                     "openings", "lengths", "puzzles"};

/// A file is never named in a question, so that a server reads none.
bool knows_families(const Question& question) {
  const std::string known = question.one("known").value_or("none");
  if (known != "none" && known != "families")
    throw InputError(fmt::format("known, {}, is neither families nor none", quote(known)));
  return known == "families";
}

Known known_in(const Question& question) { return knows_families(question) ? Known::families() : Known(); }

ReplyStyle style_of(const Question& question) {
  ReplyStyle style{.grundy = question.flag("grundy")};
  if (knows_families(question)) style.known = {"families"};
  return style;
}

AnalysisOptions wanted_by(const Question& question) {
  using enum AnalysisOptions::Moves;
  return {.known = known_in(question),
          .outcome_only = question.flag("outcome-only"),
          .moves = question.flag("all-moves") ? kAlways : kUpTo10000Cells,
          .values_only = question.flag("no-moves")};
}

bool is_about_other_game(const Question& question) {
  return question.command == "divisors" || question.flag("grundy") ||
         is_other_game(question.required("position"));
}

void require_room_for_reply(double items, const Context& context) {
  constexpr double kBytesPerItem = 200;
  constexpr double kAlwaysFits = 10'000;
  if (items < kAlwaysFits) return;
  if (auto refusal =
          Budget(context).refusal("the reply", {.positions = items, .memory_bytes = items * kBytesPerItem}))
    throw LimitError(*refusal);
}

Position position_asked(const Question& question, const Context& context) {
  Position position = parse_position(question.required("position"));
  require_room_for_reply(static_cast<double>(position.rows()), context);
  const Budget budget(context);
  for (const std::string& bite : question.all("bite")) {
    budget.check();
    position = after_typed_bite(position, bite, {}, "the bite");
  }
  return position;
}

std::string family_answer(const Question& question, const Context& context) {
  question.allow_only({"below", "core", "up-to"});
  const bool has_core = question.one("core").has_value();
  if (has_core == question.one("below").has_value()) throw InputError("family needs one of below and core");
  const std::string name = has_core ? "core" : "below";
  return dump(family_json(prove_family(has_core ? Arms::kRowAndColumn : Arms::kTwoRows,
                                       parse_fixed_part(question.required(name), name), context,
                                       question.count("up-to", kMaxFamilyB, kMaxFamilyB))));
}

Box box_asked(const Question& question, const Context& context) {
  const Box box = parse_box(question.required("box"));
  require_room_for_reply(static_cast<double>(box.rows) * static_cast<double>(box.cols), context);
  return box;
}

std::string openings_answer(const Question& question, const Context& context) {
  question.allow_only({"box", "min-openings"});
  const auto least = static_cast<std::size_t>(question.count("min-openings", 0, kAnyNumber));
  BoxOpenings result = solve_openings(box_asked(question, context), context);
  std::erase_if(result.boards, [&](const auto& board) { return board.openings.size() < least; });
  std::string text;
  write_openings_json(result, {}, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string lengths_answer(const Question& question, const Context& context) {
  question.allow_only({"box", "known"});
  return dump(lengths_json(solve_lengths(box_asked(question, context), known_in(question), context),
                           style_of(question)));
}

std::string puzzles_answer(const Question& question, const Context& context) {
  constexpr int kMostPuzzles = 1000;
  question.allow_only({"box", "win-in", "count", "seed"});
  const int length = question.count("win-in", 5, kAnyNumber);
  const auto count = static_cast<std::uint64_t>(question.count("count", 1, kMostPuzzles));
  const auto seed = static_cast<std::uint64_t>(question.count("seed", 1, kAnyNumber));
  const Budget budget(context);
  SolvedBox solved({.box = box_asked(question, context), .lengths_wanted = kAnyNumber}, budget);
  Json positions = Json::array();
  for (const Position& puzzle : draw_puzzles(solved, length, count, seed, budget))
    positions.push_back(puzzle.row_lengths());
  return dump({{"length", length}, {"positions", positions}});
}

}  // namespace

bool is_question(std::string_view command) { return std::ranges::count(kQuestions, command) > 0; }

std::string Desk::kind_of(const Question& question) {
  if (question.command == "explain") return fmt::format("explain {}", question.flag("all-moves"));
  if (question.command != "analyze" && question.command != "divisors") return "";
  return fmt::format("analyze {}",
                     fmt::join(std::array{is_about_other_game(question), knows_families(question),
                                          question.flag("grundy"), question.flag("outcome-only"),
                                          question.flag("all-moves"), question.flag("no-moves")},
                               " "));
}

template <typename Solver, typename... Arguments>
Solver& Desk::kept(Arguments&&... arguments) {
  if (auto* solver = std::get_if<Solver>(&solver_)) return *solver;
  return solver_.emplace<Solver>(std::forward<Arguments>(arguments)...);
}

std::string Desk::answer(const Question& question, const Context& context) {
  if (std::string kind = kind_of(question); kind != kind_) {
    solver_ = std::monostate();
    kind_ = std::move(kind);
  }
  const std::string& command = question.command;
  if (command == "analyze") return analyze(question, context);
  if (command == "divisors") return divisors(question, context);
  if (command == "explain") return explain(question, context);
  if (command == "family") return family_answer(question, context);
  if (command == "openings") return openings_answer(question, context);
  if (command == "lengths") return lengths_answer(question, context);
  if (command == "puzzles") return puzzles_answer(question, context);
  throw InputError(fmt::format("{} is not one of {}", quote(command), fmt::join(kQuestions, ", ")));
}

std::string Desk::analyze(const Question& question, const Context& context) {
  question.allow_only({"position", "bite", "known", "outcome-only", "all-moves", "no-moves", "grundy"});
  const ReplyStyle style = style_of(question);
  if (!is_about_other_game(question)) {
    const Position position = position_asked(question, context);
    return analysis_json(position, kept<Analyzer>(wanted_by(question)).analyze(position, context), style);
  }
  std::vector<Solid> parts = parse_any_game(question.required("position"));
  for (const Solid& part : parts) {
    if (part.axes() == 2 && part.is_finite())
      require_room_for_reply(static_cast<double>(part.sides()[0]), context);
  }
  for (const std::string& bite : question.all("bite")) take_bite(parts, bite, {}, "the bite");
  if (!style.known.empty() && (parts.size() > 1 || parts[0].axes() != 2))
    throw InputError("known is for one board of two dimensions");
  auto& analyzer = kept<GameAnalyzer>(wanted_by(question), style.grundy);
  return dump(game_json(view_of_boards(parts, style), analyzer.analyze_parts(parts, context), style));
}

std::string Desk::divisors(const Question& question, const Context& context) {
  question.allow_only({"number", "primes", "taken", "outcome-only", "all-moves", "no-moves", "grundy"});
  const std::optional<std::string> primes = question.one("primes");
  if (primes.has_value() == question.one("number").has_value())
    throw InputError("divisors needs one of number and primes");
  DivisorGame game = primes ? DivisorGame::of_primes(*primes)
                            : DivisorGame::of_number(question.required("number"), Budget(context));
  for (const std::string& moves : question.all("taken")) game.take(moves);
  const ReplyStyle style = style_of(question);
  return dump(game_json(view_of_divisors(game),
                        kept<GameAnalyzer>(wanted_by(question), style.grundy).analyze(game.solid(), context),
                        style));
}

std::string Desk::explain(const Question& question, const Context& context) {
  question.allow_only({"position", "bite", "all-moves"});
  const Position position = position_asked(question, context);
  return dump(
      explanation_json(position, kept<Explainer>(question.flag("all-moves")).explain(position, context)));
}

}  // namespace chomp
