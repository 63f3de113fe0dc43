// From rows of names to a poset: which columns hold the pairs, and what a third number is.
#pragma once

#include "read/graphs/name_header.hpp"

namespace chomp {

/// With `header`, the first row is one.
ReadPoset poset_of_rows(NameRows rows, std::optional<PairColumns> header, const PosetOptions& options,
                        const Budget& budget);

}  // namespace chomp
