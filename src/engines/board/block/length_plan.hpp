// Chooses the blocks and threads for a solve of lengths, and says what it will cost.
#pragma once

#include <cstdint>
#include <string>

#include "engines/board/block/plan.hpp"

namespace chomp {

struct LengthPlan {
  std::string task;    ///< "lengths of 18x19"
  SievePlan outcomes;  ///< The first pass, which finds the P-positions.
  std::uint64_t block_slots = 0;
  unsigned threads = 1;
  /// Whether the scores of N-positions stay too, which makes each a single look-up.
  bool keeps_every_length = false;
  /// For both passes. A refused plan may have nothing else but its task.
  Estimate estimate;

  [[nodiscard]] Layout layout() const;
};

/// Plans for all positions below the shape, as it stands. `look_ups` is about how many lengths will be asked
/// of the table afterwards. Messages call the shape by `name`, if there is one.
LengthPlan plan_lengths(const Position& shape, const Budget& budget, double look_ups = 0,
                        const std::string& name = "");

/// What the length of an N-position costs, where only those of P-positions are kept.
double seconds_per_derived_length(const Position& shape);

/// What the second pass costs in the blocks of a layout.
struct LengthCosts {
  double score_bytes = 1;
  double losses = 0;         ///< The number of P-positions.
  double block_losses = 0;   ///< Those of the largest block.
  double pushes = 0;         ///< From one block to another.
  double seconds = 0;        ///< On one thread.
  double push_seconds = 0;   ///< Of those.
  double chain_seconds = 0;  ///< What no number of threads can shorten.
  double shared_bytes = 0;

  LengthCosts(const Position& shape, const Layout& layout);
  [[nodiscard]] double seconds_on(unsigned threads) const {
    return chain_seconds + ((seconds - chain_seconds) / threads);
  }
};

}  // namespace chomp
