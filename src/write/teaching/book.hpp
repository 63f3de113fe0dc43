// Books, as replies.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "teach/lessons.hpp"
#include "write/words.hpp"

namespace chomp {

/// Text draws a book of up to so many positions.
inline constexpr std::size_t kMostShapesDrawn = 100;

struct ShownBook {
  const Book& book;
  const ReplyStyle& style;
  /// Where they are to be drawn, or listed with their replies.
  std::vector<Lesson> lessons;
  bool with_replies = false;
  std::optional<std::vector<Shortcut>> shortcuts;
  Message why_no_shortcuts;

  [[nodiscard]] Reply reply() const;
};

}  // namespace chomp
