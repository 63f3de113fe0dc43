// Names with signs between them, and whether a dash or a bracket makes a pair or is part of a name.
#pragma once

#include <optional>

#include "read/graphs/name_row.hpp"
#include "read/graphs/name_syntax.hpp"

namespace chomp {

/// Each chain of "a<b<c, d<e f<g". A weight or attributes may follow a single one. Nothing if the line holds
/// anything else.
std::optional<Pieces> chains_in(std::string_view text, Signs signs);

/// The edges of "u-v v-w" or "New York - Boston". Nothing where a dash is more likely part of a name.
std::optional<Pieces> dashed_edges_in(std::string_view text);
/// Whether dashes are signs in this file. One line with a dash within a name shows that they are not.
bool dashes_join(Lines lines, const PosetOptions& options);

/// (0,1) or a-b may be a pair, or a name. A list of pairs has no reason to repeat one, and a graph that
/// repeats no name is hardly worth asking about. Where lines have just two, this tells the user which reading
/// it takes.
bool takes_pairs_as_names(Lines lines, bool (*may_be_pair)(std::string_view), const PosetOptions& options);

}  // namespace chomp
