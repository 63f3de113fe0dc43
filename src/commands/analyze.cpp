#include <optional>
#include <span>
#include <string>
#include <vector>

#include "commands/all.hpp"
#include "commands/batch.hpp"
#include "commands/games/all.hpp"
#include "commands/games/boards.hpp"
#include "commands/questions.hpp"
#include "read/files/position_reader.hpp"
#include "read/text.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"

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
      throw InputError(worded("give {} or {}, not both",
                              Message::parameter(asked != nullptr ? asked->parameter.name : "input"),
                              Message::parameter(source.parameter.name)));
    asked = &source;
  }
  if (asked == nullptr && !arguments.has("input"))
    throw InputError(
        worded("there is no board: analyze needs the parameter {--position}, such as 5,5,3 or 8x10"));
  return asked;
}

Wanted wanted_in_batch(Request& request) {
  if (request.arguments.has("checkpoint"))
    throw InputError(worded("{--checkpoint} is for one solid, and not for a file of games"));
  if (request.arguments.has("certificate"))
    throw InputError(worded("{--certificate} is for one solid, and not for a file of games"));
  const bool has_fields = request.format().face == Format::Face::kFields;
  Wanted wanted = read_wanted_analysis(request, has_fields);
  wanted.explains_moves = has_fields;
  return wanted;
}

/// What the bites leave of a record's game.
Record<GamePtr> as_asked(Record<GamePtr> record, const Request& request) {
  return std::move(record).then([&](GamePtr game) {
    game = after_bites(std::move(game), request);
    if (!game->is_flat() && knows_anything(request.style))
      throw InputError(worded("{--known} is for one board of two dimensions"));
    return game;
  });
}

void analyze_games(Request& request, const GameSource& source) {
  const std::string file = InputFile::name_of(request.arguments.text(source.parameter.name, "-"));
  std::optional<Batch> batch;
  const auto add = [&](Record<GamePtr> record, bool is_alone) {
    if (is_alone) {
      if (!record.content) record.error = worded("{}, line {}: {}", file, record.line, record.error);
      reply_with_analysis(request, *as_asked(std::move(record), request).value());
    } else {
      if (!batch) batch.emplace(request, wanted_in_batch(request), file, source.tallies);
      batch->add(as_asked(std::move(record), request));
    }
  };
  try {
    source.read(request, add);
  } catch (const Error&) {
    if (batch) batch->catch_up();  // The answers before a fault of the whole file are still owed.
    throw;
  }
  if (batch) batch->finish();
}

/// Each position has the whole time limit.
void read_games(Request& request, const InputFile& file, const ByteSource& source, const Notes& notes,
                const Visit<GamePtr>& visit) {
  const bool may_change = request.arguments.has("bite") || knows_anything(request.style);
  const ReaderOptions options{.notation = read_notation(request.arguments),
                              .column = request.arguments.text("column"),
                              .notes = notes};
  bool any_record = false;
  request.budget.restart_clock();
  read_positions(source, options, request.budget, [&](Record<Boards> record) {
    any_record = true;
    auto game =
        std::move(record).then([&](Boards boards) { return game_of(std::move(boards), request.budget); });
    visit(may_change ? as_asked(std::move(game), request) : std::move(game));
    if (request.budget.time_limit()) request.budget.restart_clock();
  });
  if (!any_record) notes(file.name() + " has no positions");
}

/// Lets a few solves cover all the boards of the file.
void announce_games(Request& request, const InputFile& file, const Wanted& wanted) {
  // A cheap shape is solved whole, so the boards within one have nothing to add.
  constexpr std::int64_t kMostCheapCells = 1000;
  Position cheap({1});
  try {
    read_games(request, file, file.source(request.budget), ignore_note, [&](const Record<GamePtr>& record) {
      const Position* board = record.content ? (*record.content)->board() : nullptr;
      if (board == nullptr || contains(cheap, *board)) return;
      announce_analysis(request.solver, *board, wanted, request.budget);
      if (board->cells() > kMostCheapCells) return;
      if (Position both = united(cheap, *board); count_positions_below(both) <= kCheapPositions)
        cheap = std::move(both);
    });
  } catch (const Interrupted&) {
    throw;
  } catch (const Error&) {
    return;  // The second reading meets the same fault, after it has answered all before it.
  }
}

void analyze_file(Request& request) {
  const InputFile file = request.input("input");
  const Wanted wanted = wanted_in_batch(request);
  // With a table, few positions need a solve, and a second reading would cost as much as the answers.
  if (file.is_plain() && !request.budget.table() && !wanted.grundy && !request.is_dry_run())
    announce_games(request, file, wanted);
  Batch batch(request, wanted, file.name(), {});
  const auto source = [&, bytes = file.source(request.budget)](std::span<char> buffer) {
    if (!file.is_plain()) {
      batch.catch_up();
      request.out.flush();
    }
    return bytes(buffer);
  };
  try {
    read_games(request, file, source, request.notes(),
               [&](Record<GamePtr> record) { batch.add(std::move(record)); });
  } catch (const Error&) {
    batch.catch_up();  // The answers before a fault of the whole file are still owed.
    throw;
  }
  batch.finish();
}

void run_analyze(Request& request) {
  const Arguments& arguments = request.arguments;
  const GameSource* source = source_asked(arguments);
  for (const Parameter& parameter : poset_parameters()) {
    if (arguments.has(parameter.name) && (source == nullptr || source->tallies.empty()))
      throw InputError(
          worded("{} is for {--poset}, {--graph} and {--complex}", Message::parameter(parameter.name)));
  }
  source == nullptr ? analyze_file(request) : analyze_games(request, *source);
}

}  // namespace

Command analyze_command() {
  Parameters sources;
  for (const GameSource& source : game_sources()) sources.push_back(source.parameter);
  const Parameters input{
      game_file_parameter("input", "Many positions, as lines, a table or JSON; - is standard input"),
      {.name = "column",
       .value = "NAME",
       .help = "The column of FILE to read (default: position), or two such as rows,cols",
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
  const Parameter certificate{.name = "certificate",
                              .value = "FILE",
                              .help = "For an infinite solid: write the proof of its outcome to this file",
                              .is_local = true};
  return {.name = "analyze",
          .summary = "Who wins a position, in how many bites, and the value of every bite",
          .examples = {"chomp analyze 8x10", "chomp analyze 7,5,3,2 --format json",
                       "chomp analyze 4x7 --bite 3,4 --bite B2", "chomp analyze 97,64,35 --outcome-only",
                       "chomp analyze 3x3x3 --bite 2,2,3 --grundy", "chomp analyze '3x4 + 2x5 + 4,2,1'",
                       "chomp analyze w,w,3", "echo 'a < b < c' | chomp analyze --poset -",
                       "chomp list 3x4 | chomp analyze --input - --format jsonl",
                       R"(printf 'P##\n##\n' | chomp analyze --grid)"},
          .parameters = sources + input + poset_parameters() + known_parameter() + value_parameters() +
                        certificate + bite_parameter() + bite_style_parameters() + format_parameter() +
                        solving_parameters(),
          .run = run_analyze,
          .alias = "analyse"};
}

}  // namespace chomp
