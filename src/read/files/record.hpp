#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "chomp/error.hpp"

namespace chomp {

/// One entry of a file: what it holds, or why it is damaged.
template <typename Content>
struct Record {
  std::uint64_t line = 0;
  std::optional<Content> content;
  Message error;
  bool past_limit = false;  ///< The error is one of size, not of form.

  /// The record of what read() returns, or of the error that it throws.
  template <typename Read>
  static Record of(std::uint64_t line, const Read& read) {
    try {
      return {.line = line, .content = read()};
    } catch (const InputError& fault) {
      return {.line = line, .error = fault.message()};
    } catch (const LimitError& fault) {
      return {.line = line, .error = fault.message(), .past_limit = true};
    }
  }

  /// Throws the error again, if it is damaged.
  Content value() && {
    if (content) return std::move(*content);
    if (past_limit) throw LimitError(error);
    throw InputError(error);
  }

  /// The record of what read(content) returns. A damaged record stays so.
  template <typename Read>
  auto then(const Read& read) && {
    using Next = Record<std::invoke_result_t<Read, Content&&>>;
    if (!content) return Next{.line = line, .error = std::move(error), .past_limit = past_limit};
    return Next::of(line, [&] { return read(std::move(*content)); });
  }
};

template <typename Content>
using Visit = std::function<void(Record<Content>)>;

}  // namespace chomp
