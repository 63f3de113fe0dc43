#pragma once

#include <optional>

#include "engines/family/proof.hpp"
#include "teach/strategy.hpp"
#include "write/reply.hpp"

namespace chomp {

struct ShownFamily {
  const FamilyResult& result;
  /// These two come together, if they were asked for and found.
  std::optional<Strategy> strategy;
  Strategy::Exceptions exceptions;
  std::optional<Message> why_no_strategy;

  /// Its row has no strategy.
  [[nodiscard]] Reply reply() const;
};

}  // namespace chomp
