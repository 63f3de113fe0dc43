// A complete strategy for one position. engines/book/book_builder.hpp says what a book is.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engines/book/book_builder.hpp"
#include "questions/analysis/analyze.hpp"

namespace chomp {

struct Book {
  Position position;
  /// Nothing for a P-position, whose book is the second player's.
  std::optional<Bite> opening;
  /// Empty unless another opening may have a smaller book.
  Message why_not_easiest;
  SharedKnown known;
  /// Null where loss() is known, and the book so is empty.
  std::shared_ptr<const ShapeLosses> losses;
  BookMembers members;

  /// The P-position that it starts from.
  [[nodiscard]] Position loss() const { return opening ? position.after(*opening) : position; }
  [[nodiscard]] std::size_t size() const { return members.ranks.size(); }
  [[nodiscard]] bool knows(const Position& other) const;
  /// A member, the wider way round if both fit. Its rows are padded with zeros.
  [[nodiscard]] Rows shown(std::uint64_t rank) const;
};

// These throw LimitError.

/// Of several openings it takes the one with the smallest book.
Book make_book(Solver& solver, const Position& position, const SharedKnown& known, Search search,
               const Budget& budget);
Plans plan_book(Solver& solver, const Position& position, const SharedKnown& known, const Budget& budget);

/// The P-positions that a book within the shape may use. Its plan is that of building the book, which costs
/// more.
Planned<std::shared_ptr<const ShapeLosses>> plan_losses(Solver& solver, const Position& shape,
                                                        const Budget& budget);

/// A family, and the size of the book for a reader who knew it too.
struct Shortcut {
  Family family;
  std::size_t size = 0;
};

/// The few that shorten the book most, the best first.
std::vector<Shortcut> find_shortcuts(Solver& solver, const Book& book, const Budget& budget);

}  // namespace chomp
