#include "engines/solid/diagonal/matrix_solver.hpp"

#include <algorithm>
#include <utility>

namespace chomp {

MatrixSolver::MatrixSolver(const BlockAtlas& atlas, Team& team)
    : atlas_(atlas),
      team_(team),
      mapper_(atlas),
      own_(std::max<std::uint64_t>(sizeof(StripLine) * (atlas.half(kRowHalf).states().size() + kStripWidth),
                                   Pages::kHugePage)),
      reader_(atlas.half(kRowHalf).states().size(), atlas.half(kColumnHalf).states().size(),
              atlas.is_mirrored()) {}

void MatrixSolver::prepare(std::size_t block, std::span<Matrix> matrices, MatrixWork& work) {
  Matrix& matrix = *(work.matrix = &matrices[block]);
  work.has_empty_board = block == 0;
  const BlockAtlas::Block& own = atlas_.blocks()[block];
  work.inherits = own.inherited_sources > 0 && matrices[own.parent().image.block].heir_marks_of(0) != nullptr;
  const std::size_t skipped = work.inherits ? own.inherited_sources : 0;
  const std::span sources = std::span(own.sources).subspan(skipped);
  work.sources_to_top = own.sources_to_top - skipped;
  for (const BlockAtlas::Source& source : sources)
    work.sources.push_back({.source = &matrices[source.image.block]});
  for (std::size_t side = 0; side <= columns_half(); ++side) {
    const BlockHalf half{atlas_.half(side), own.diagonal, matrix.states[side]};
    for (std::size_t index = 0; index < sources.size(); ++index) {
      team_.check();
      auto& [source, maps] = work.sources[index];
      maps[side] = mapper_.to_source(half, sources[index], source->states[side]);
    }
    work.children[side] = mapper_.children(half);
  }
  const std::size_t strips = strips_for(matrix.columns());
  work.lines = DenseLines(matrix.dense_bytes());
  work.tiles_done = std::vector<std::atomic<std::size_t>>(strips);
  matrix.strips.resize(strips);
}

void MatrixSolver::solve_strip(MatrixWork& work, std::size_t strip) {
  Matrix& matrix = *work.matrix;
  const bool is_mirrored = atlas_.is_mirrored();
  const std::size_t width = matrix.width_of(strip);
  auto* lines = own_.as<StripLine>();
  std::fill_n(lines, matrix.padded_rows(), StripLine());
  mark_from_sources(work, strip, {lines, matrix.rows()});
  if (is_mirrored) lines = std::copy_n(lines, matrix.rows(), work.transposed(strip)) - matrix.rows();
  // The empty board counts as won, since eating the poison is no move.
  if (work.has_empty_board && strip == 0) lines[0].set(0);

  find_relatives(work.children[columns_half()], strip, width);
  std::ranges::for_each(gaps_, &Bytes::clear);
  last_rows_.fill(0);
  for (std::size_t tile = 0; tile < (is_mirrored ? strip + 1 : strips_for(matrix.rows())); ++tile) {
    const bool is_on_diagonal = is_mirrored && tile == strip;
    team_.await([&] {
      return strip == 0 || is_on_diagonal ||
             work.tiles_done[strip - 1].load(std::memory_order_acquire) > tile;
    });
    StripLine* const columns = work.transposed(tile) + (strip * kStripWidth);
    const std::size_t first_row = tile * kStripWidth;
    kernels_.unite(std::span(tile_).first(width), columns, work.transposed(tile), earlier_children_);
    kernels_.transpose(tile_.data(), tile_marks_.data());
    kernels_.sieve(lines, first_row,
                   std::span(tile_marks_).first(std::min(kStripWidth, matrix.rows() - first_row)),
                   work.children[kRowHalf], parents_.data(), width, losses_);
    note_losses(columns, tile, is_on_diagonal);
    work.tiles_done[strip].store(tile + 1, std::memory_order_release);
  }
  matrix.strips[strip] = StripLosses(std::span(gaps_).first(width));
}

void MatrixSolver::mark_from_sources(const MatrixWork& work, std::size_t strip, std::span<StripLine> marks) {
  reader_.start(marks, strip * kStripWidth, work.matrix->width_of(strip));
  for (std::size_t read = 0; const auto& [source, maps] : work.sources) {
    team_.check();
    reader_.read(*source, maps[kRowHalf], maps[columns_half()]);
    if (++read != work.sources_to_top) continue;
    if (work.inherits) reader_.inherit(*source, maps[kRowHalf], maps[columns_half()]);
    if (StripLine* const heir_marks = work.matrix->heir_marks_of(strip)) {
      reader_.finish();
      std::ranges::copy(marks, heir_marks);
    }
  }
  reader_.finish();
}

void MatrixSolver::find_relatives(const IndexLists& children, std::size_t strip, std::size_t width) {
  const std::size_t first = strip * kStripWidth;
  earlier_children_.starts.resize(1);
  earlier_children_.indices.clear();
  for (std::size_t column = 0; column < width; ++column) {
    (parents_[column] = {}).set(column);
    for (const std::uint32_t child : children[first + column]) {
      if (child < first) {
        earlier_children_.indices.push_back(child);
      } else {
        parents_[child - first].set(column);
      }
    }
    earlier_children_.end_list();
  }
}

void MatrixSolver::note_losses(StripLine* columns, std::size_t tile, bool is_on_diagonal) {
  if (!is_on_diagonal) std::fill_n(columns, kStripWidth, StripLine());
  for (const std::uint32_t place : losses_) {
    const std::size_t within = place / kStripWidth;
    const std::size_t column = place % kStripWidth;
    if (is_on_diagonal && within > column) continue;
    columns[column].set(within);
    const std::size_t row = (tile * kStripWidth) + within;
    add_gap(gaps_[column], row - std::exchange(last_rows_[column], row));
  }
  losses_.clear();
}

}  // namespace chomp
