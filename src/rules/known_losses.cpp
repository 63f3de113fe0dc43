#include "rules/known_losses.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "rules/family.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// The first four rows, or the first four columns: enough to tell the families with few of them.
using Lines = std::array<std::int64_t, 4>;

Lines first_rows(const Position& position) {
  return {row_length(position, 1), row_length(position, 2), row_length(position, 3), row_length(position, 4)};
}

Lines first_columns(const Position& position) {
  return {column_height(position, 1), column_height(position, 2), column_height(position, 3),
          column_height(position, 4)};
}

bool in_flat_family(const Lines& rows) {
  if (rows[2] == 0) return rows[0] == rows[1] + 1;
  return rows[3] == 0 && rows[2] == 2 && rows[0] == rows[1] + 2;
}

/// A bite that leaves at most three rows is in one of the first four, and the family fixes its column.
std::vector<Bite> bites_to_flat_families(const Lines& rows) {
  std::vector<Bite> bites;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const std::int64_t length : {std::int64_t{0}, std::int64_t{1}, std::int64_t{2}, rows[1] + 1,
                                      rows[1] + 2, rows[0] - 1, rows[0] - 2}) {
      if (length < (row == 0 ? 1 : 0) || length >= rows[row]) continue;
      if (rows[3] > 0 && length > 0) break;  // The fourth row must go.
      Lines left = rows;
      for (std::size_t below = row; below < left.size(); ++below) left[below] = std::min(left[below], length);
      if (in_flat_family(left))
        bites.push_back({.row = static_cast<std::int64_t>(row) + 1, .column = length + 1});
    }
  }
  return bites;
}

}  // namespace

bool in_classic_family(const Position& position) {
  return in_flat_family(first_rows(position)) || in_flat_family(first_columns(position)) ||
         (row_length(position, 2) == 1 && position.rows() == position.cols());
}

std::vector<Bite> bites_to_classic_families(const Position& position) {
  std::vector<Bite> bites = bites_to_flat_families(first_rows(position));
  for (const Bite bite : bites_to_flat_families(first_columns(position))) bites.push_back(transposed(bite));
  const std::int64_t arm = std::min(position.rows(), position.cols());
  if (row_length(position, 2) > 1) {
    if (position.rows() == position.cols()) bites.push_back({.row = 2, .column = 2});
  } else if (position.rows() != position.cols()) {
    bites.push_back(is_tall(position) ? Bite{.row = arm + 1, .column = 1}
                                      : Bite{.row = 1, .column = arm + 1});
  }
  std::ranges::sort(bites);
  bites.erase(std::ranges::unique(bites).begin(), bites.end());
  return bites;
}

std::span<const std::shared_ptr<const Family>> certified_families(const Known& known) {
  return known.certified_;
}

bool knows_the_same(const Known& first, const Known& second) {
  return first.has_families() == second.has_families() && first.positions() == second.positions() &&
         std::ranges::equal(certified_families(first), certified_families(second));
}

bool is_known(const Known& known, const Position& position) {
  return (known.has_families() && in_classic_family(position)) ||
         std::ranges::binary_search(known.positions(), position) ||
         std::ranges::any_of(certified_families(known),
                             [&](const auto& family) { return family->has(position); });
}

bool reaches_own_known(const Known& known, const Position& position) {
  // Every later member holds one of the first round.
  const auto reaches = [&](const auto& family) {
    return !family->members_below(position, family->pattern.start() + std::ssize(family->pattern.offsets))
                .empty();
  };
  return std::ranges::any_of(known.positions(),
                             [&](const Position& own) { return contains(position, own); }) ||
         std::ranges::any_of(certified_families(known), reaches);
}

std::vector<Position> own_known_below(const Known& known, const Position& shape) {
  std::vector<Position> own;
  std::ranges::copy_if(known.positions(), std::back_inserter(own),
                       [&](const Position& position) { return contains(shape, position); });
  for (const auto& family : certified_families(known))
    std::ranges::move(family->members_below(shape, kMaxCols), std::back_inserter(own));
  std::ranges::sort(own);
  own.erase(std::ranges::unique(own).begin(), own.end());
  return own;
}

std::vector<Rows> known_below(const Known& known, const Position& shape) {
  std::vector<Rows> below;
  const auto add = [&](const Position& position) {
    if (contains(shape, position)) below.push_back(to_rows(position));
  };
  for (const Position& own : own_known_below(known, shape)) below.push_back(to_rows(own));
  if (!known.has_families()) return below;
  const auto add_both_ways = [&](const Position& position) {
    add(position);
    if (position.cols() <= shape.rows()) add(position.transposed());
  };
  for (std::int64_t a = 2; a <= std::max(shape.rows(), shape.cols()); ++a) {
    if (a <= std::min(shape.rows(), shape.cols())) add(hook(a, a));
    add_both_ways(Position({a, a - 1}));
    if (a >= 4) add_both_ways(Position({a, a - 2, 2}));
  }
  return below;
}

std::vector<Rows> known_within_cells(const Known& known, int cells) {
  std::vector<Rows> within = known_below(known, Position::rectangle({.rows = cells, .cols = cells}));
  std::erase_if(within, [&](const Rows& rows) { return std::reduce(rows.begin(), rows.end()) > cells; });
  std::ranges::sort(within);
  within.erase(std::ranges::unique(within).begin(), within.end());
  return within;
}

}  // namespace chomp
