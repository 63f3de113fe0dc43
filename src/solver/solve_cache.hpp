#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "chomp/known.hpp"
#include "engines/block/length_table.hpp"
#include "engines/block/outcome_table.hpp"

namespace chomp {

enum class SolveKind : std::uint8_t { kLengths, kOutcomes };

/// A solve of this many positions takes some hundredths of a second, so it is always worth sharing.
inline constexpr double kCheapPositions = 2e7;

/// Adds the refusal that is particular to analyses: they start no long solve unless they are told to.
void refuse_long_wait(SolveKind kind, const std::string& task, Estimate& estimate, const Budget& budget);
/// The plan for a solve that an analysis would start.
SievePlan plan_for_analysis(SolveKind kind, const Position& shape, const Budget& budget);

/// Solved tables, and the shapes that later questions will need, merged into few.
class SolveCache {
 public:
  struct Cover {
    SolveKind kind = SolveKind::kLengths;
    Position shape;
    /// The positions that separate solves for its questions would have visited.
    double demand = 0;
    std::unique_ptr<LengthTable> lengths;
    std::unique_ptr<OutcomeTable> outcomes;

    [[nodiscard]] bool serves(SolveKind wanted, const Position& essential) const;
    [[nodiscard]] std::uint64_t bytes() const {
      return (lengths ? lengths->bytes() : 0) + (outcomes ? outcomes->bytes() : 0);
    }
  };

  [[nodiscard]] bool has_cover(SolveKind kind, const Position& essential) const;
  /// Makes some cover hold the shape, without solving it. Returns the reason if none may.
  std::optional<std::string> expect(SolveKind kind, const Position& essential, const Budget& budget);
  /// A solved cover of the shape, valid until the next call. Throws LimitError if none may be had.
  const Cover& solve(SolveKind kind, const Position& essential, const Known& known, const Budget& budget);
  [[nodiscard]] std::uint64_t bytes() const;

 private:
  bool grow(Cover& cover, const Position& essential, double cost, const Budget& budget);
  void make_room(double needed, const Budget& budget);

  std::list<Cover> covers_;  // The most recently used comes first.
};

}  // namespace chomp
