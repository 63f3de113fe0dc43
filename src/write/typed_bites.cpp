#include "write/typed_bites.hpp"

#include <fmt/core.h>

#include "chomp/error.hpp"
#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "write/game_view.hpp"

namespace chomp {
namespace {

constexpr std::string_view kThatIsThePoison = "that is the poison, and eating it is no move";

[[noreturn]] void refuse_bite(std::string_view source, std::string_view text, std::string_view why) {
  throw InputError(fmt::format("{} {}: {}", source, quote(text), why));
}

}  // namespace

Position after_typed_bite(const Position& position, std::string_view text, BiteStyle style,
                          std::string_view source) {
  const Bite bite = parse_bite(text, style);
  if (bite == Bite{.row = 1, .column = 1}) refuse_bite(source, text, kThatIsThePoison);
  if (!position.allows(bite)) refuse_bite(source, text, "that cell is not in " + position_text(position));
  return position.after(bite);
}

Cell take_bite(std::vector<Solid>& parts, std::string_view text, BiteStyle style, std::string_view source) {
  std::string_view cell_text = text;
  std::size_t part = 0;
  if (parts.size() > 1) {
    const std::size_t colon = text.find(':');
    if (colon == kNowhere) refuse_bite(source, text, "a bite in a sum names its part first, as in 2:1,3");
    part =
        static_cast<std::size_t>(parse_whole_number(trimmed(text.substr(0, colon)), "the bite's part") - 1);
    if (part >= parts.size()) refuse_bite(source, text, fmt::format("the parts are 1 to {}", parts.size()));
    cell_text.remove_prefix(colon + 1);
  }
  Cell bite = parse_cell(cell_text, parts[part].axes(), style);
  if (bite == Cell(bite.size(), 1)) refuse_bite(source, text, kThatIsThePoison);
  if (!parts[part].allows(bite))
    refuse_bite(source, text, "that cell is not in " + view_of_boards({&parts[part], 1}, {}).name);
  parts[part] = parts[part].after(bite);
  return bite;
}

}  // namespace chomp
