#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "chomp/error.hpp"
#include "chomp/position.hpp"

namespace chomp {

/// One entry of a file of positions: a position, or why it is none.
struct Record {
  std::uint64_t line = 0;
  std::optional<Position> position;
  std::string error;
  bool past_limit = false;  ///< The error is one of size, not of form.
};

/// The record of what read() returns, or of the error that it throws.
template <typename Read>
Record make_record(std::uint64_t line, Read read) {
  try {
    return {.line = line, .position = read(), .error = "", .past_limit = false};
  } catch (const InputError& error) {
    return {.line = line, .position = std::nullopt, .error = error.what(), .past_limit = false};
  } catch (const LimitError& error) {
    return {.line = line, .position = std::nullopt, .error = error.what(), .past_limit = true};
  }
}

}  // namespace chomp
