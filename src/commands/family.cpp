
#include <memory>
#include <string>
#include <string_view>

#include "commands/all.hpp"
#include "commands/questions.hpp"
#include "engines/closed_set/checking.hpp"
#include "engines/family/certificate.hpp"
#include "questions/find_family.hpp"
#include "read/files/figure.hpp"
#include "read/text.hpp"
#include "write/closed_set.hpp"
#include "write/teaching/family_report.hpp"

namespace chomp {
namespace {

/// A shape, or 0 for none.
Rows read_fixed_part(const Request& request, std::string_view name) {
  const std::string text = request.arguments.text(name, "");
  const std::string_view bare = trimmed(text, " \t[]()");
  if (bare == "0" || (bare.empty() && !trimmed(text).empty())) return {};
  try {
    const Position shape = parse_position(text, {}, request.budget);
    if (shape.cells() > kMaxFixedCells)
      throw LimitError(worded("{} has {} cells, and a fixed part may have {}", Message::parameter(name),
                              shape.cells(), kMaxFixedCells));
    return to_rows(shape);
  } catch (const InputError& error) {
    throw InputError(worded("{}: {}", Message::parameter(name), error.message()));
  }
}

TwoStacks read_two_stacks(Request& request) {
  const std::string text = request.arguments.text("stacks", "");
  try {
    LineReader lines(source_of(text), request.budget);
    const auto stacks = TwoStacks::of(read_heights(lines, request.notes()), kMaxFixedCells);
    if (!stacks)
      throw InputError("just two heights must be w: that of the poison's stack, and one next to it");
    return *stacks;
  } catch (const InputError& error) {
    throw InputError(worded("{--stacks}: {}", error.message()));
  }
}

void reply_with_family(Request& request, const FamilyResult& result) {
  constexpr std::size_t kMostExceptionalReplies = 1000;
  ShownFamily shown{.result = result};
  try {
    if (request.arguments.has("strategy")) {
      if (result.stacks) throw InputError(worded("{--strategy} is for the families of boards"));
      if (!result.proof) throw LimitError("only a proved family has a strategy");
      shown.exceptions = shown.strategy.emplace(result.proof, result.family.fixed, request.budget)
                             .exceptions(kMostExceptionalReplies, request.budget);
    }
  } catch (const LimitError& limit) {
    shown.strategy.reset();
    shown.why_no_strategy = limit.message();
    request.fail(kPastLimit, limit.message());
  }
  request.reply(shown.reply());
}

void check_file(Request& request) {
  const FamilyResult result =
      check_certificate(request.input("check").read_text(request.budget), request.budget, closure_check());
  if (request.format().name == "smt2") {
    if (!result.closed_set || result.stack_proof)
      throw InputError(
          worded("{--format smt2} is for a closed set, and this certificate rests on a family of two arms or "
                 "stacks"));
    write_smt(request.out, *result.closed_set);
  } else if (!result.closed_set) {
    reply_with_family(request, result);
  } else if (request.arguments.has("strategy")) {
    throw InputError(worded("{--strategy} is for the families of boards"));
  } else {
    request.reply(closed_set_reply(*result.closed_set));
  }
}

void run_family(Request& request) {
  const Arguments& arguments = request.arguments;
  if (arguments.has("strategy") && request.format().face == Format::Face::kRows && !request.is_dry_run())
    throw InputError(worded("{--strategy} is written as text or JSON"));
  if (arguments.has("check")) {
    check_file(request);
    return;
  }
  if (request.format().name == "smt2")
    throw InputError(worded("{--format smt2} needs a certificate to {--check}"));
  const bool has_core = arguments.has("core");
  if (!has_core && !arguments.has("below") && !arguments.has("stacks"))
    throw InputError(
        worded("give {--below SHAPE} or {--core SHAPE}, {--stacks HEIGHTS}, or a certificate to check"));
  const auto stacks = arguments.has("stacks") ? std::optional(read_two_stacks(request)) : std::nullopt;
  const Rows fixed = stacks ? Rows() : read_fixed_part(request, has_core ? "core" : "below");
  const Prove family{.arms = has_core ? Arms::kRowAndColumn : Arms::kTwoRows,
                     .fixed = fixed,
                     .stacks = stacks,
                     .last_b = arguments.count("up-to", 0, kMaxFamilyB).value_or(kMaxFamilyB)};
  OutputFile* const file = family_certificate_file(request);
  const auto result = request.solve(plan_family(request.solver, family, request.budget));
  if (!result) return;
  // The proof is saved first, in case the reader closes the pipe.
  if (file != nullptr && result->is_proved()) {
    file->write(certificate_text(*result));
    file->finish();
  }
  reply_with_family(request, *result);
  if (file != nullptr && !result->is_proved())
    request.fail(kPastLimit,
                 worded("there is no proof to write to {}: {}", file->name(), result->why_not_proved));
}

}  // namespace

Command family_command() {
  const Parameters own{
      {.name = "below", .value = "SHAPE", .help = "The first two rows are free, above this shape; 0 is none"},
      {.name = "core",
       .value = "SHAPE",
       .help = "The first row and column are free, round this shape; 0 is none",
       .excludes = {"below"}},
      {.name = "stacks",
       .value = "HEIGHTS",
       .help = "A solid, as rows of heights with w for each of two free stacks: w,1 / w,1",
       .excludes = {"below", "core", "strategy"}},
      {.name = "certificate", .value = "FILE", .help = "Write the proof to this file", .is_local = true},
      {.name = "up-to", .value = "N", .help = "Look at no longer second arm, even if that leaves no proof"},
      {.name = "check",
       .value = "FILE",
       .help = "Check a certificate, and give its family",
       .is_local = true,
       .excludes = {"below", "core", "stacks", "certificate", "up-to", "dry-run"}},
      {.name = "strategy", .help = "Add the rules that answer every bite from every member"}};
  return {.name = "family",
          .summary = "Find and prove all P-positions with two free arms",
          .examples = {"chomp family --below 5 --strategy", "chomp family --stacks 'w,1 / w,1 / 1'",
                       "chomp family --core 2,1 --certificate proof.json", "chomp family --check proof.json",
                       "chomp lengths 10x10 --known families --known proof.json"},
          .parameters = own + format_parameter({"smt2"}) + solving_parameters(),
          .run = run_family};
}

}  // namespace chomp
