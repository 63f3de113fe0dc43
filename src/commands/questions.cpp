#include "commands/questions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engines/closed_set/checking.hpp"
#include "engines/family/certificate.hpp"
#include "questions/analysis/verdict_proof.hpp"
#include "questions/known.hpp"
#include "read/files/position_reader.hpp"
#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "write/analysis.hpp"

namespace chomp {
namespace {

std::vector<Position> read_known_positions(std::string_view text, const std::string& name, Request& request) {
  const auto notes = [&](const std::string& note) { request.note(name + ", " + note); };
  std::vector<Position> positions;
  read_positions(source_of(text), {.notes = notes}, request.budget, [&](Record<Boards> boards) {
    auto record = std::move(boards).then([&](Boards read) {
      if (auto* position = std::get_if<Position>(&read)) return std::move(*position);
      throw InputError("a known position is one finite board of two dimensions");
    });
    if (!record.content) record.error = worded("{}, line {}: {}", name, record.line, record.error);
    positions.push_back(std::move(record).value());
    request.budget.check();
    request.budget.hold("the known positions", bytes_of_rows(positions.back().rows()));
  });
  if (positions.empty()) throw InputError(fmt::format("{} has no positions", name));
  return positions;
}

InputFile open_known(const Request& request, const std::string& name) {
  try {
    return request.open(name);
  } catch (const InputError& error) {
    throw InputError(worded("{--known} is neither families nor none: {}", error.message()));
  }
}

void add_known_file(Known& known, const InputFile& file, Request& request) {
  const std::string text = file.read_text(request.budget);
  if (looks_like_certificate(text)) {
    if (!request.is_dry_run()) KnownEditor::add_certificate(known, text, request.budget);
    return;
  }
  const std::vector<Position> positions = read_known_positions(text, file.name(), request);
  if (!request.is_dry_run()) KnownEditor::add(known, positions, request.solver, request.budget);
}

void write_verdict(Request& request, const Solid& solid, const GameAnalysis& analysis, OutputFile& file) {
  // The search may have used the time.
  request.budget.restart_clock();
  try {
    file.write(
        certificate_text(prove_verdict(request.solver, solid, analysis, closure_check(), request.budget)));
    file.finish();
  } catch (const LimitError& limit) {
    request.fail(kPastLimit, worded("there is no proof to write to {}: {}", file.name(), limit.message()));
  }
}

}  // namespace

SharedKnown read_known(Request& request) {
  const std::vector<std::string>& names = request.style.known;
  if (names.empty()) return nothing_known();
  Known known = std::ranges::count(names, "families") > 0 ? Known::families() : Known();
  for (const std::string& name : names) {
    if (name == "families" || name == "none") continue;
    add_known_file(known, open_known(request, name), request);
  }
  return std::make_shared<const Known>(std::move(known));
}

Wanted read_wanted(Request& request, bool shows_moves) {
  using enum AnalysisOptions::Moves;
  const Arguments& arguments = request.arguments;
  const auto moves = arguments.has("all-moves") ? kAlways : kUpTo10000Cells;
  return {.known = read_known(request),
          .outcome_only = arguments.has("outcome-only"),
          .moves = shows_moves ? moves : kNever,
          .values_only = arguments.has("no-moves"),
          .grundy = request.style.grundy};
}

Search read_search(const Request& request, Search with_time_limit) {
  return request.arguments.has("time-limit") ? with_time_limit : Search::kBrief;
}

Wanted read_wanted_analysis(Request& request, bool shows_moves) {
  Wanted wanted = read_wanted(request, shows_moves);
  wanted.search = read_search(request, Search::kEveryWin);
  return wanted;
}

std::optional<Book> solve_book(Request& request, const Position& position) {
  const SharedKnown known =
      request.arguments.has("known") ? read_known(request) : std::make_shared<const Known>(Known::families());
  const Search search = read_search(request, Search::kFirstWin);
  return request.solve([&] { return plan_book(request.solver, position, known, request.budget); },
                       [&] { return make_book(request.solver, position, known, search, request.budget); });
}

OutputFile* certificate_file(const Request& request,
                             const std::function<bool(const InputFile&)>& is_certificate) {
  OutputFile* const file = request.files.output("certificate");
  const auto old = file == nullptr ? std::nullopt : File::open(file->name());
  if (old && old->size() > 0 && !is_certificate(InputFile(std::filesystem::absolute(file->name())))) {
    throw InputError(fmt::format("{} is no certificate of this kind, and is left as it is; name a new file",
                                 file->name()));
  }
  return file;
}

OutputFile* family_certificate_file(const Request& request) {
  return certificate_file(
      request, [&](const InputFile& old) { return looks_like_certificate(old.read_text(request.budget)); });
}

PositionSet read_set(const Request& request) {
  if (const auto cells = request.arguments.count("cells", 1)) return {.cells = *cells};
  const auto box = request.arguments.text("box");
  if (!box) throw InputError(worded("give a {--box} or {--cells}"));
  return PositionSet::below(parse_finite_solid(*box, request.budget));
}

Checkpoint read_checkpoint(const Request& request) {
  const auto name = request.arguments.text("checkpoint");
  if (name == "") throw InputError(worded("{--checkpoint} needs the name of a file"));
  return name;
}

void reply_with_analysis(Request& request, const Game& game) {
  Wanted wanted = read_wanted_analysis(request, request.format().face != Format::Face::kRows);
  wanted.checkpoint = read_checkpoint(request);
  if (const auto solid = wanted.checkpoint ? game.solid() : std::nullopt;
      wanted.checkpoint && (!solid || !solid->is_finite() || solid->long_axes(0).size() < 3))
    throw InputError(
        worded("{--checkpoint} is for a finite solid of three dimensions or more; '{chomp table build}' "
               "resumes any board"));
  if (request.arguments.has("certificate")) require_provable(game.solid().value_or(Solid({1, 1})));
  OutputFile* const certificate = family_certificate_file(request);
  const auto analysis = request.solve([&] { return game.plans(request.solver, wanted, request.budget); },
                                      [&] { return game.analyze(request.solver, wanted, request.budget); });
  if (!analysis) return;
  // The proof is saved first, in case the reader closes the pipe.
  if (certificate != nullptr && analysis->outcome)
    write_verdict(request, *Computed<Solid>(game.solid()), *analysis, *certificate);
  request.reply(ShownAnalysis{game, *analysis, request.style}.reply());
  if (!analysis->outcome) {
    request.fail(kPastLimit, analysis->unknown.at("outcome"));
  } else if (wanted.checkpoint && !wanted.values_only && !analysis->winning_moves) {
    // Strategy stealing gives the outcome, but whoever names a checkpoint waits for the solve.
    request.fail(kPastLimit, analysis->unknown.at("winning_moves"));
  }
}

}  // namespace chomp
