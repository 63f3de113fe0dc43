#include "commands/samples.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <string>

#include "commands/picture_files.hpp"

namespace chomp {

std::optional<SampleRequest> read_sample(const Arguments& arguments, SampleBy by_default) {
  const auto count = arguments.count("sample", 1);
  if (!count) return std::nullopt;
  const auto name = arguments.text("by");
  const SampleBy by = name ? parse_sample_by(*name) : by_default;
  if (by == SampleBy::kLength && arguments.has("outcome-only"))
    throw InputError(worded("{--by length} needs lengths, which {--outcome-only} leaves out"));
  const auto split = arguments.text("split");
  return SampleRequest{.count = static_cast<std::uint64_t>(*count),
                       .by = by,
                       .seed = arguments.seed().value_or(1),
                       .split = split ? std::optional(parse_hashed_split(*split)) : std::nullopt};
}

const Format& data_format(const Request& request) {
  const std::string output = request.arguments.text("output", "");
  const std::string ending = ending_of(output);
  if (request.arguments.has("format") || ending.empty()) return request.format();
  const auto& choices = request.arguments.command().parameter("format")->choices;
  if (std::ranges::count(choices, ending) > 0) return format_named(ending);
  throw InputError(
      worded("{} ends in none of .{}; {--format} names the format", output, fmt::join(choices, ", .")));
}

void note_if_short(Request& request, const SampleRequest& sample, std::uint64_t drawn) {
  if (drawn < sample.count)
    request.note(sample.by == SampleBy::kGames ? "more games brought no new position"
                                               : "the box has no more");
}

}  // namespace chomp
