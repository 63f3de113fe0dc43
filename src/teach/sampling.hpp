// Seeded choices of a box's positions, each position at most once.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "questions/solved_box.hpp"
#include "teach/splits.hpp"

namespace chomp {

enum class SampleBy : std::uint8_t { kUniform, kOutcome, kLength, kCells, kGames };

// In the order of SampleBy.
inline constexpr std::array<std::string_view, 5> kSampleNames{"uniform", "outcome", "length", "cells",
                                                              "games"};

/// Throws InputError, which lists the names.
SampleBy parse_sample_by(std::string_view name);
std::string_view sample_by_name(SampleBy by);

struct SampleRequest {
  std::uint64_t count = 0;
  SampleBy by = SampleBy::kUniform;
  std::uint64_t seed = 1;
  std::optional<Split> split;
  /// If it is set, only the positions that pass are drawn.
  std::function<bool(const Rows&)> filter;

  [[nodiscard]] bool admits_all() const { return !split && !filter; }
  [[nodiscard]] bool admits(const Rows& rows) const {
    return (!split || split_of(rows, std::nullopt) == split) && (!filter || filter(rows));
  }
};

/// The walks through the box that sample_ranks() is sure to make, if any.
Plans plan_sample(Box box, const SampleRequest& request, bool is_filtered, const Budget& budget);

/// Ranks, in random order. Each outcome, length or number of cells gets an equal share; one that has too few
/// positions gives them all, and the others make up for it, except that P-positions repeat in a sample by
/// outcome. There are fewer than asked only if the box, or the games played in it, have no more.
std::vector<std::uint64_t> sample_ranks(SolvedBox& solved, const SampleRequest& request,
                                        const Budget& budget);

/// Of a position and its transpose it passes one, which lies in the box.
std::function<bool(const Rows&)> up_to_transpose(Box box);

/// For draw_puzzles(), which looks at every position.
inline Planned<SolvedBox> plan_box_of_puzzles(Solver& solver, Box box, const Budget& budget) {
  return SolvedBox::plan(solver, {.box = box, .lengths_wanted = 1e9}, budget);
}

/// Throws InputError if it is even.
void require_winning_length(int length);

/// Up to `count` positions whose game has this length, none the transpose of another.
std::vector<Position> draw_puzzles(SolvedBox& solved, int length, std::uint64_t count, std::uint64_t seed,
                                   const Budget& budget);

}  // namespace chomp
