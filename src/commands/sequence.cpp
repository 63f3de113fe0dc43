#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <string>
#include <vector>

#include "commands/all.hpp"
#include "questions/sequences.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

const Sequence& sequence_named(const std::string& name) {
  std::vector<std::string_view> ids;
  for (const Sequence& sequence : all_sequences()) {
    if (lowercase(sequence.id) == lowercase(trimmed(name))) return sequence;
    ids.push_back(sequence.id);
  }
  throw InputError(
      fmt::format("{} is none of the sequences about Chomp: {}", quote(name), fmt::join(ids, ", ")));
}

void run_sequence(Request& request) {
  constexpr int kLargestSize = 10'000'000;
  const Sequence& sequence = sequence_named(request.arguments.text("id", ""));
  const int size = request.arguments.count("to", 1, kLargestSize).value_or(1);
  const auto terms = request.solve(sequence.terms(request.solver, size, request.budget));
  if (!terms) return;
  const auto write_b_file = [&](Output& out) {
    out.print("# {}: {}, from the boards of up to {} {}.\n", sequence.id, sequence.summary, size,
              sequence.unit);
    for (std::int64_t index = sequence.first_index; const std::uint64_t term : *terms)
      out.print("{} {}\n", index++, term);
  };
  const auto write_fields = [&](Tree& tree) {
    tree.field("id", sequence.id)
        .field("summary", sequence.summary)
        .field("offset", sequence.first_index)
        .field("terms", *terms);
  };
  const auto write_rows = [&](RowWriter& rows) {
    for (std::int64_t index = sequence.first_index; const std::uint64_t term : *terms)
      rows.row({std::to_string(index++), std::to_string(term)});
  };
  if (request.format().name == "oeis") {
    write_b_file(request.out);
  } else {
    request.reply(
        {.text = write_b_file, .fields = write_fields, .columns = {"n", "term"}, .rows = write_rows});
  }
}

}  // namespace

Command sequence_command() {
  const Parameters own{{.name = "id",
                        .value = "ID",
                        .help = "Its number in the OEIS, such as A069001",
                        .form = Parameter::Form::kWord,
                        .is_required = true},
                       {.name = "to",
                        .value = "N",
                        .help = "Solve the boards of up to so many cells or columns",
                        .is_required = true}};
  return {.name = "sequence",
          .summary = "The terms of a sequence of the OEIS, as a b-file",
          .examples = {"chomp sequence A069001 --to 100", "chomp sequence A401278 --to 20"},
          .parameters = own + format_parameter({"oeis"}) + solving_parameters(),
          .run = run_sequence};
}

}  // namespace chomp
