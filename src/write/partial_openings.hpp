#pragma once

#include <cstddef>
#include <optional>

#include "questions/openings/partial_openings.hpp"
#include "write/words.hpp"

namespace chomp {

struct ShownPartialOpenings {
  Box box;
  const PartialOpenings& openings;
  std::size_t least = 0;  ///< Boards with fewer known openings are left out.
  std::optional<std::size_t> checked;
  BiteStyle style;

  /// It refers to this.
  [[nodiscard]] Reply reply() const;
};

}  // namespace chomp
