#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "commands/all.hpp"
#include "commands/batch.hpp"
#include "commands/games/all.hpp"
#include "commands/games/boards.hpp"
#include "commands/questions.hpp"
#include "read/files/position_reader.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

const std::vector<GameSource>& game_sources() {
#define CHOMP_LIST_GAME_SOURCE(name) name(),
  static const std::vector<GameSource> kAll{CHOMP_GAME_SOURCES(CHOMP_LIST_GAME_SOURCE)};
  return kAll;
}

/// Nothing for a file of positions.
const GameSource* source_asked(const Arguments& arguments) {
  const GameSource* asked = nullptr;
  for (const GameSource& source : game_sources()) {
    const bool is_drawn = source.parameter.name == "position" && arguments.has("grid");
    if (!arguments.has(source.parameter.name) && !is_drawn) continue;
    if (asked != nullptr || (arguments.has("input") && (!is_drawn || arguments.has("position"))))
      throw InputError(fmt::format("give --{} or --{}, not both",
                                   asked != nullptr ? asked->parameter.name : "input",
                                   source.parameter.name));
    asked = &source;
  }
  if (asked == nullptr && !arguments.has("input"))
    throw InputError("there is no board: analyze needs the parameter --position, such as 5,5,3 or 8x10");
  return asked;
}

Wanted wanted_in_batch(Request& request) {
  return read_wanted(request, request.format().face == Format::Face::kFields);
}

/// On a dry run of many games, the reply is the dearest of the solves that each would need by itself.
void keep_dearest(std::optional<Estimate>& dearest, Request& request, const Game& game,
                  const Wanted& wanted) {
  Estimate estimate =
      request.solver.rehearse([&] { std::ignore = game.analyze(request.solver, wanted, request.budget); });
  if (!dearest || estimate.seconds > dearest->seconds) dearest = std::move(estimate);
}

void analyze_games(Request& request, const std::vector<GamePtr>& games) {
  const Wanted wanted = wanted_in_batch(request);
  std::optional<Estimate> dearest;
  Batch batch(request, wanted, "");
  for (const GamePtr& game : games) {
    if (request.is_dry_run()) keep_dearest(dearest, request, *game, wanted);
    if (!request.is_dry_run()) batch.add(game, 0);
  }
  dearest ? request.reply_with_estimate(*dearest) : batch.finish();
}

/// A file of positions, each of which has the whole time limit.
class PositionFile {
 public:
  explicit PositionFile(Request& request)
      : request_(request), file_(request.input("input")), wanted_(wanted_in_batch(request)) {}

  void answer() {
    // With a table, few positions need a solve, and a second reading would cost as much as the answers.
    if (file_.is_plain() && !request_.budget.table() && !wanted_.grundy) announce();
    Batch batch(request_, wanted_, file_.name());
    const auto before_wait = [&] {
      if (file_.is_plain()) return;
      batch.catch_up();
      request_.out.flush();
    };
    try {
      read(true, before_wait, [&](GamePtr game, const Record& record) {
        game ? batch.add(std::move(game), record.line)
             : batch.reject(status_of(record), record.line, record.error);
      });
    } catch (const Error&) {
      batch.catch_up();  // The answers before a fault of the whole file are still owed.
      throw;
    }
    batch.finish();
  }

  void estimate() {
    std::optional<Estimate> dearest;
    read(
        true, [] {},
        [&](const GamePtr& game, const Record& record) {
          if (game) keep_dearest(dearest, request_, *game, wanted_);
          if (!game)
            request_.report(status_of(record),
                            fmt::format("{}, line {}: {}", file_.name(), record.line, record.error));
        });
    if (dearest) request_.reply_with_estimate(*dearest);
  }

 private:
  static ExitStatus status_of(const Record& bad) { return bad.past_limit ? kPastLimit : kBadInput; }

  /// Lets a few solves cover the whole file.
  void announce() {
    try {
      request_.solver.expect([&] {
        read(
            false, [] {},
            [&](const GamePtr& game, const Record& /*record*/) {
              if (game) std::ignore = game->analyze(request_.solver, wanted_, request_.budget);
            });
      });
    } catch (const Interrupted&) {
      throw;
    } catch (const Error&) {
      return;  // The second reading meets the same fault, after it has answered all before it.
    }
  }

  /// Visits each record with its game, or with null if it is a bad one.
  void read(bool with_notes, const std::function<void()>& before_wait,
            const std::function<void(GamePtr, const Record&)>& visit) {
    bool any_title = false;
    bool any_record = false;
    const auto on_title = [&](const Line& line) {
      any_title = true;
      if (with_notes)
        request_.note(fmt::format("line {} is passed over as a title: {}", line.number, quote(line.text)));
    };
    const auto source = [&, bytes = file_.source()](std::span<char> buffer) {
      before_wait();
      const std::size_t size = bytes(buffer);
      if (!file_.is_plain()) request_.budget.restart_clock();
      return size;
    };
    PositionReader reader(source,
                          {.notation = read_notation(request_.arguments),
                           .column = request_.arguments.text("column"),
                           .on_title = on_title},
                          request_.budget);
    const bool has_bites = request_.arguments.has("bite");
    request_.budget.restart_clock();
    while (auto record = reader.next()) {
      any_record = true;
      if (auto& position = record->position; position && has_bites)
        record =
            make_record(record->line, [&] { return *after_bites(board_game(*position), request_)->board(); });
      visit(record->position ? board_game(std::move(*record->position)) : nullptr, *record);
      if (request_.budget.time_limit()) request_.budget.restart_clock();
    }
    if (any_title && !any_record) throw InputError(file_.name() + " has text, but no positions");
    if (with_notes && !any_record) request_.note(file_.name() + " has no positions");
  }

  Request& request_;
  InputFile file_;
  Wanted wanted_;
};

void run_analyze(Request& request) {
  const GameSource* source = source_asked(request.arguments);
  if (source == nullptr) {
    PositionFile file(request);
    request.is_dry_run() ? file.estimate() : file.answer();
    return;
  }
  std::vector<GamePtr> games = source->read(request);
  for (GamePtr& game : games) game = after_bites(std::move(game), request);
  if (!games.front()->is_flat() && knows_anything(request.style))
    throw InputError("--known is for one board of two dimensions");
  games.size() == 1 ? reply_with_analysis(request, *games.front()) : analyze_games(request, games);
}

}  // namespace

Command analyze_command() {
  Parameters sources;
  for (const GameSource& source : game_sources()) sources.push_back(source.parameter);
  const Parameters input{
      {.name = "input",
       .value = "FILE",
       .help = "Many positions, as lines, CSV, TSV or JSON; - is standard input",
       .is_local = true,
       .group = "Input"},
      {.name = "column",
       .value = "NAME",
       .help = "The column of FILE to read (default: position)",
       .is_local = true,
       .needs = "input",
       .excludes = {"grid"},
       .group = "Input"},
      {.name = "bottom-up", .help = "The poison's row comes last", .group = "Input"},
      {.name = "columns", .help = "The numbers are column heights", .excludes = {"grid"}, .group = "Input"},
      {.name = "grid",
       .help = "Read a drawn board from the file named, or standard input",
       .is_local = true,
       .group = "Input"},
      {.name = "gaps",
       .value = "MARKS",
       .help = "More marks for the eaten cells of a drawn board",
       .is_local = true,
       .needs = "grid",
       .group = "Input"}};
  return {.name = "analyze",
          .summary = "Who wins a position, in how many bites, and the value of every bite",
          .examples = {"chomp analyze 8x10", "chomp analyze 7,5,3,2 --format json",
                       "chomp analyze 4x7 --bite 3,4 --bite B2", "chomp analyze 97,64,35 --outcome-only",
                       "chomp analyze 3x3x3 --bite 2,2,3 --grundy", "chomp analyze '3x4 + 2x5 + 4,2,1'",
                       "chomp analyze w,w,3", "echo 'a < b < c' | chomp analyze --poset -",
                       "chomp list 3x4 | chomp analyze --input - --format jsonl",
                       R"(printf 'P##\n##\n' | chomp analyze --grid)"},
          .parameters = sources + input + known_parameter() + value_parameters() + bite_parameter() +
                        bite_style_parameters() + format_parameter() + solving_parameters(),
          .run = run_analyze,
          .alias = "analyse"};
}

}  // namespace chomp
