// Won positions, as questions for a language model.
#pragma once

#include <cstdint>
#include <vector>

#include "teach/sampling.hpp"

namespace chomp {

struct Task {
  Position position;
  std::vector<Bite> winning_moves;
  int length = 0;
};

/// The ranks of won positions, none the transpose of another. Unless `with_families`, none is won by a bite
/// to one of the three classic families.
std::vector<std::uint64_t> draw_tasks(SolvedBox& solved, SampleRequest sample, bool with_families,
                                      const Budget& budget);

Task task_at(SolvedBox& solved, std::uint64_t rank);

}  // namespace chomp
