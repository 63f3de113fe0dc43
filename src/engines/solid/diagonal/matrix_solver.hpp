// Solves a block as a matrix of bits, strip by strip.
//
// A bite that leaves the diagonal whole changes only the row, or only the column. So it marks a whole line at
// once: a line of the matrix, or one of its transpose. Only within a tile's line is a P-position taken by
// itself.
//
// A mirrored block is its own transpose. Only the tiles up to its diagonal are solved, and only the
// P-positions up to there are stored. So a bite may find just the mirror image of what it leaves; its own
// mirror image then marks the position's, and each tile reads the marks of both.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

#include "engines/solid/diagonal/block_atlas.hpp"
#include "engines/solid/diagonal/source_reader.hpp"
#include "runtime/pages.hpp"
#include "runtime/team.hpp"

namespace chomp {

/// What the threads share while they solve one block.
struct MatrixWork {
  struct SourceMaps {
    const Matrix* source = nullptr;
    std::array<BiteMaps, 2> maps;  ///< By half.
  };

  [[nodiscard]] StripLine* transposed(std::size_t tile) const {
    return lines.data() + (tile * tiles_done.size() * kStripWidth);
  }

  Matrix* matrix = nullptr;
  bool has_empty_board = false;
  std::vector<SourceMaps> sources;  ///< But for those whose marks it inherits.
  std::size_t sources_to_top = 0;
  bool inherits = false;
  /// By half: for each row or column, those that a bite within the block leaves. A mirrored block has no
  /// maps or children for its columns, as they are those of its rows.
  std::array<IndexLists, 2> children;
  /// For each 512 rows, a line for each column.
  DenseLines lines;
  std::vector<std::atomic<std::size_t>> tiles_done;  ///< By strip.
};

/// One for each thread.
class MatrixSolver {
 public:
  MatrixSolver(const BlockAtlas& atlas, Team& team);

  /// The block's sources must be solved.
  void prepare(std::size_t block, std::span<Matrix> matrices, MatrixWork& work);
  /// It follows the strip before it, which another thread may be solving.
  void solve_strip(MatrixWork& work, std::size_t strip);

 private:
  /// That which holds the maps and children of the columns.
  [[nodiscard]] std::size_t columns_half() const { return atlas_.is_mirrored() ? kRowHalf : kColumnHalf; }
  void mark_from_sources(const MatrixWork& work, std::size_t strip, std::span<StripLine> marks);
  void find_relatives(const IndexLists& children, std::size_t strip, std::size_t width);
  /// Puts those of a tile in the transpose, and in the lists.
  void note_losses(StripLine* columns, std::size_t tile, bool is_on_diagonal);

  const BlockAtlas& atlas_;
  Team& team_;
  StripKernels kernels_ = strip_kernels();
  HalfMapper mapper_;
  Pages own_;  // The strip. That of a mirrored block moves to the transpose once it is marked.
  SourceReader reader_;
  IndexLists earlier_children_;  // Of each column, in the strips before.
  std::vector<StripLine> parents_{kStripWidth};
  std::vector<StripLine> tile_{kStripWidth};
  std::vector<StripLine> tile_marks_{kStripWidth};
  std::vector<std::uint32_t> losses_;
  std::vector<Bytes> gaps_{kStripWidth};
  std::array<std::size_t, kStripWidth> last_rows_{};
};

}  // namespace chomp
