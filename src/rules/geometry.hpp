// Small facts about positions that the public interface does without.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "chomp/position.hpp"

namespace chomp {

// Their product fits in 63 bits, so no count of cells overflows.
inline constexpr std::int64_t kMaxRows = 10'000'000;
inline constexpr std::int64_t kMaxCols = 100'000'000'000;

/// Past this, bites are listed only on request, and no board is drawn or played.
inline constexpr std::int64_t kMostCellsListed = 10'000;

/// Throws LimitError if no Position can have this many rows or columns.
void require_representable(Box bounds);

/// The length of a row counted from 1, or 0 past the last row.
std::int64_t row_length(const Position& position, std::int64_t row);
std::int64_t column_height(const Position& position, std::int64_t column);

inline Bite transposed(Bite bite) { return {.row = bite.column, .column = bite.row}; }
inline Box transposed(Box box) { return {.rows = box.cols, .cols = box.rows}; }
inline bool is_rectangle(const Position& position) {
  return position.row_lengths().back() == position.cols();
}
inline bool is_tall(const Position& position) { return position.rows() > position.cols(); }
inline bool fits(const Position& position, Box box) {
  return position.rows() <= box.rows && position.cols() <= box.cols;
}
/// The position or its transpose, whichever has no more rows than columns.
inline Position lying_flat(const Position& position) {
  return is_tall(position) ? position.transposed() : position;
}
inline Box lying_flat(Box box) { return box.rows > box.cols ? transposed(box) : box; }

inline std::string name_of(Box box) { return std::to_string(box.rows) + "x" + std::to_string(box.cols); }
/// "8x10" or "a shape of 40 cells", for messages.
std::string name_of_shape(const Position& shape);
/// The longer side over the shorter.
double flatness(const Position& shape);

bool contains(const Position& outer, const Position& inner);
/// The smallest position that contains both.
Position united(const Position& first, const Position& second);
/// The L with these arms, the corner counted in both.
Position hook(std::int64_t row_arm, std::int64_t column_arm);

/// Every legal bite, in order of row and then column.
std::vector<Bite> legal_bites(const Position& position);

}  // namespace chomp
