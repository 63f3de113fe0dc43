#include "commands/set_filters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>

#include "commands/questions.hpp"
#include "read/row_pattern.hpp"
#include "read/text.hpp"

namespace chomp {

Parameters filter_parameters() {
  Parameters filters{
      {.name = "outcome",
       .value = "P|N",
       .help = "Only lost (P) or only won (N) positions",
       .choices = {"p", "n"}},
      {.name = "length", .value = "N", .help = "Only games of this length"},
      {.name = "min-length", .value = "N", .help = "Only games at least this long"},
      {.name = "max-length", .value = "N", .help = "Only games at most this long"},
      {.name = "skip-length",
       .value = "N",
       .help = "Leave out games of this length",
       .form = Parameter::Form::kRepeatable},
      {.name = "up-to-transpose", .help = "Of a position and its transpose, only the larger that fits"},
      {.name = "grundy", .value = "K", .help = "Only positions of this Grundy value"},
      {.name = "winning-moves", .value = "K", .help = "Only positions with exactly so many winning bites"},
      {.name = "pattern", .value = "ROWS", .help = "Only rows like a+4,a,5 or a,a,*"},
      {.name = "symmetric", .help = "Only positions that are their own transpose"}};
  for (Parameter& filter : filters) filter.group = "Filters";
  return filters;
}

bool has_filters(const Arguments& arguments) {
  return std::ranges::any_of(filter_parameters(),
                             [&](const Parameter& filter) { return arguments.has(filter.name); });
}

SetQuestion read_set_question(Request& request) {
  const Arguments& arguments = request.arguments;
  SetQuestion question{.set = read_set(request),
                       .options = {.known = *read_known(request),
                                   .min_length = arguments.count("min-length"),
                                   .max_length = arguments.count("max-length"),
                                   .skip_lengths = arguments.counts("skip-length"),
                                   .up_to_transpose = arguments.has("up-to-transpose")},
                       .shapes = {.symmetric = arguments.has("symmetric")},
                       .grundy = arguments.count("grundy"),
                       .winning_moves = arguments.count("winning-moves")};
  ListOptions& options = question.options;
  if (const auto outcome = arguments.text("outcome"))
    options.outcome = outcome == "p" ? Outcome::kP : Outcome::kN;
  if (const auto length = arguments.count("length")) {
    options.min_length = std::max(*length, options.min_length.value_or(*length));
    options.max_length = std::min(*length, options.max_length.value_or(*length));
  }
  if (const auto pattern = arguments.text("pattern")) question.shapes.pattern = parse_row_pattern(*pattern);
  return question;
}

std::vector<std::size_t> read_names(const Arguments& arguments, std::string_view parameter,
                                    std::span<const std::string_view> names) {
  std::vector<std::size_t> places;
  for (const std::string& given : arguments.all(parameter)) {
    for (std::size_t start = 0, end = 0; start <= given.size(); start = end + 1) {
      end = std::min(given.find(',', start), given.size());
      std::string name = lowercase(trimmed(std::string_view(given).substr(start, end - start)));
      std::ranges::replace(name, '_', '-');
      const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
      if (place == names.size())
        throw InputError(worded("{}, {}, is not one of {}", Message::parameter(parameter), quote(name),
                                fmt::join(names, ", ")));
      if (std::ranges::count(places, place) > 0)
        throw InputError(worded("{} has {} twice", Message::parameter(parameter), name));
      places.push_back(place);
    }
  }
  return places;
}

}  // namespace chomp
