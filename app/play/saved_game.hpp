// Games as files; docs/reference/formats.md has the format.
#pragma once

#include <string>

#include "play/match.hpp"
#include "runtime/output_file.hpp"

namespace chomp::app {

/// Whether the file has a game that would be lost if the match were saved there. An earlier point of the
/// match is none. Throws InputError for a file of another kind, which is never written over.
bool holds_another_game(const std::string& path, const Match& match, const Budget& budget);

void save_game(const Match& match, OutputFile& file);

/// Throws InputError, which names the file and the first fault.
Match load_game(const std::string& path, const Budget& budget);

}  // namespace chomp::app
