// A book's members with their replies, in the order in which to learn them.
#pragma once

#include <optional>
#include <vector>

#include "teach/book.hpp"

namespace chomp {

struct Lesson {
  struct Answer {
    Bite bite;
    /// Of the book's replies, one that ends the game soonest.
    Bite reply;
    /// The earlier lesson that it leaves, either way round. Nothing for a known position.
    std::optional<std::size_t> leads_to;
    /// Whether the book has no reply that leaves anything else.
    bool is_only = false;
  };
  Position position;
  /// The most bites that these replies take to reach a known position.
  int length = 0;
  /// In the order of the bites.
  std::vector<Answer> answers;
};

/// Short games come first, so the last is the position that the book starts from. Throws LimitError.
std::vector<Lesson> lessons_of(const Book& book, const Budget& budget);

/// The same for a reader who turns nothing round: each lesson in every way that it can come up, and each
/// reply leading to the very shape that it leaves.
std::vector<Lesson> with_mirror_images(const std::vector<Lesson>& lessons);

}  // namespace chomp
