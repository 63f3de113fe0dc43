#include "position_option.hpp"

#include "input_file.hpp"
#include "read/grid.hpp"
#include "write/typed_bites.hpp"
#include "writing.hpp"

namespace chomp::app {

Position after_bites(Position position, const Options& options) {
  for (const std::string& text : options.bites)
    position = after_typed_bite(position, text, options.bite_style, "--bite");
  return position;
}

Position read_one_position(const Options& options) {
  if (!options.grid) {
    const std::string text = options.subject.value_or("");
    Position position = parse_position(text, options.notation);
    if (const auto hint = reading_hint(text); hint && !options.notation.columns) note(options, *hint);
    return position;
  }
  const InputFile file(options.subject.value_or(options.input.value_or("-")));
  LineReader lines(file.source());
  const Grid grid = read_grid(lines, {.bottom_up = options.notation.bottom_up, .gaps = options.gaps});
  if (grid.was_bottom_up)
    note(options,
         "the poison is drawn at the bottom left; the reply turns the board over, and counts rows from the "
         "poison");
  return grid.position;
}

}  // namespace chomp::app
