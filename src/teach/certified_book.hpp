// What the certificate of a book holds: a claim, and members that prove it with nothing known but the poison.
#pragma once

#include "teach/book.hpp"

namespace chomp {

struct CertifiedBook {
  Position position;
  /// Each of them wins. With none, the position is lost.
  std::vector<Bite> openings;
  /// Whether it shows too that all other bites lose. If not, there is one opening at most.
  bool has_all_openings = false;
  /// Null if there are no members.
  std::shared_ptr<const ShapeLosses> losses;
  /// Their ranks, in rising order. The poison is left out.
  std::vector<std::uint64_t> members;
};

// These throw LimitError.

/// Adds the known positions that the book relies on, and all that those need in turn.
CertifiedBook certify(Solver& solver, const Book& book, const Budget& budget);

/// One book for all bites: what a winning bite leaves is a member, and any other has a reply that leaves one.
Planned<CertifiedBook> plan_all_openings(Solver& solver, const Position& position, const Budget& budget);

}  // namespace chomp
