// Reads the parts of a question that several commands share.
#pragma once

#include "commands/games/game.hpp"
#include "teach/book.hpp"

namespace chomp {

/// What --known names. Files are read, and unless this is a dry run their positions are checked.
SharedKnown read_known(Request& request);

/// `shows_moves` is whether the reply has room for every move.
Wanted read_wanted(Request& request, bool shows_moves);

/// With no --time-limit a search is brief, even where the front end sets a limit of its own.
Search read_search(const Request& request, Search with_time_limit);

/// For the commands whose reply is the analysis itself. They search a board that is too large.
Wanted read_wanted_analysis(Request& request, bool shows_moves);

/// The book of a position, for what --known names, or else for the three classic families. As
/// Request::solve().
std::optional<Book> solve_book(Request& request, const Position& position);

/// Where --certificate writes, or null. A file of another kind is never written over.
OutputFile* certificate_file(const Request& request,
                             const std::function<bool(const InputFile&)>& is_certificate);

OutputFile* family_certificate_file(const Request& request);

/// The box or position, of any dimension, or the bound on cells.
PositionSet read_set(const Request& request);
Checkpoint read_checkpoint(const Request& request);

/// Writes an analysis, and fails the request if its outcome is unknown or its checkpoint unfinished.
void reply_with_analysis(Request& request, const Game& game);

}  // namespace chomp
