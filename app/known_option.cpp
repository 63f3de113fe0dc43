#include "known_option.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engines/family/certificate.hpp"
#include "input_file.hpp"
#include "read/position_reader.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

std::vector<Position> read_positions(std::string_view text, const InputFile& file, const Options& options) {
  const auto source = [&text](std::span<char> buffer) {
    const std::size_t size = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(size);
    return size;
  };
  const auto on_title = [&](const Line& line) {
    note(options, fmt::format("{}, line {} is passed over as a title", file.name(), line.number));
  };
  PositionReader reader(source, {.on_title = on_title});
  std::vector<Position> positions;
  while (auto record = reader.next()) {
    if (!record->position)
      throw InputError(fmt::format("{}, line {}: {}", file.name(), record->line, record->error));
    positions.push_back(std::move(*record->position));
  }
  if (positions.empty()) throw InputError(fmt::format("{} has no positions", file.name()));
  return positions;
}

}  // namespace

Known load_known(const Options& options) {
  const bool families = std::ranges::find(options.known, "families") != options.known.end();
  Known known = families ? Known::families() : Known();
  for (const std::string& what : options.known) {
    if (what == "families" || what == "none") continue;
    const InputFile file(what);
    const std::string text = file.read_text();
    if (looks_like_certificate(text)) {
      if (!options.dry_run) known.add_certificate(text, options.limits);
      continue;
    }
    const std::vector<Position> positions = read_positions(text, file, options);
    if (!options.dry_run) known.add(positions, options.limits);
  }
  return known;
}

}  // namespace chomp::app
