#include "engines/solid/diagonal/matrix_scorer.hpp"

#include <algorithm>

namespace chomp {
namespace {

using Loss = LossMatrix::Loss;

std::uint64_t most_scores(std::span<const LossMatrix> matrices) {
  return std::ranges::max_element(matrices, {}, &LossMatrix::scores)->scores();
}

/// Raises one column of the lines to the scores of these P-positions, in the rows before `end`.
void spread(std::span<const Loss> losses, std::uint32_t end, BandLine* lines, std::size_t column) {
  for (const Loss loss : losses) {
    if (loss >= LossMatrix::loss_at(end)) return;
    std::uint8_t& best = lines[LossMatrix::row_of(loss)].scores[column];
    best = std::max(best, LossMatrix::score_in(loss));
  }
}

}  // namespace

MatrixScorer::MatrixScorer(const BlockAtlas& atlas, std::span<LossMatrix> matrices, Team& team)
    : atlas_(atlas),
      matrices_(matrices),
      team_(team),
      mapper_(atlas),
      scores_(most_scores(matrices)),
      source_lines_(sizeof(BandLine) * atlas.half(kRowHalf).states().size()) {}

BlockHalf MatrixScorer::half_of(std::size_t block, std::size_t side) const {
  return {atlas_.half(side), atlas_.blocks()[block].diagonal, matrices_[block].states[side]};
}

MatrixScorer::ByHalf<BiteMaps> MatrixScorer::maps_to(std::size_t block, const BlockAtlas::Source& source) {
  team_.check();
  ByHalf<BiteMaps> maps;
  for (std::size_t side = 0; side <= columns_half(); ++side)
    maps[side] = mapper_.to_source(half_of(block, side), source, matrices_[source.image.block].states[side]);
  return maps;
}

template <bool kIsMirrored>
std::uint8_t MatrixScorer::score_at(std::uint32_t row, std::uint32_t column) const {
  if constexpr (kIsMirrored) return columns_[std::max(row, column)][kBandWidth * std::min(row, column)];
  return columns_[column][kBandWidth * row];
}

void MatrixScorer::score(std::size_t block) {
  own_ = &matrices_[block];
  const std::vector<BlockAtlas::Source>& sources = atlas_.blocks()[block].sources;
  std::vector<ByHalf<BiteMaps>> maps;
  maps.reserve(sources.size());
  for (const BlockAtlas::Source& source : sources) maps.push_back(maps_to(block, source));
  for (std::size_t side = 0; side <= columns_half(); ++side)
    children_[side] = mapper_.children(half_of(block, side));
  columns_.clear();
  next_images_.clear();
  for (const Band& band : own_->bands) {
    for (std::uint32_t column = band.first; column < band.first + band.width; ++column) {
      columns_.push_back(scores() + band.start + column - band.first);
      next_images_.push_back(own_->of(column, band.rows, band.rows).data());
    }
  }

  for (auto first = own_->bands.begin(), band = first; band != own_->bands.end(); ++band) {
    team_.check();
    std::fill_n(lines_of(*band), band->rows, BandLine());
    for (std::size_t index = 0; index < sources.size(); ++index)
      read_source(*band, matrices_[sources[index].image.block], maps[index]);
    // The empty board keeps the score 0, since eating the poison is no move.
    const std::uint32_t first_row = block == 0 && band->first == 0 ? 1 : 0;
    if (!atlas_.is_mirrored()) {
      score_rows<false>(*band, first_row, band->rows);
      continue;
    }
    score_rows<true>(*band, 0, band->lower_rows);
    copy_to_mirror_images(*band);
    // A row with as many cells as the columns bites to mirror images in any of their bands, so it waits.
    if (band->first + band->width < band->rows) continue;
    for (; first <= band; ++first)
      score_rows<true>(*first, std::max(first_row, first->lower_rows), first->rows);
  }
}

void MatrixScorer::read_source(const Band& band, const LossMatrix& source, const ByHalf<BiteMaps>& maps) {
  const BiteMaps& rows = maps[kRowHalf];
  const BiteMaps& columns = maps[columns_half()];
  // The other bites in the rows take more cells than that on the diagonal, and so lead to earlier rows.
  const std::uint32_t end = atlas_.is_mirrored()
                                ? 1 + std::ranges::max(std::span(rows.front()).first(band.rows))
                                : static_cast<std::uint32_t>(source.states[kRowHalf].size());
  auto* const lines = source_lines_.as<BandLine>();
  const std::span own(lines_of(band), band.rows);
  const auto spread_all = [&](const std::vector<std::uint32_t>& map) {
    for (std::size_t column = 0; column < band.width; ++column)
      spread(source.of(map[band.first + column]), end, lines, column);
  };
  spread_all(columns.front());
  // No bite is in both halves, so those among the rows come before those among the columns join the lines.
  for (const auto& map : std::span(rows).subspan(1)) kernels_.gather(own, lines, map.data());
  std::ranges::for_each(std::span(columns).subspan(1), spread_all);
  kernels_.gather(own, lines, rows.front().data());
  std::fill_n(lines, end, BandLine());
}

template <bool kIsMirrored>
void MatrixScorer::score_rows(const Band& band, std::uint32_t first, std::uint32_t end) {
  BandLine* const lines = lines_of(band);
  const IndexLists& columns = children_[columns_half()];
  std::array<std::span<Loss>, kBandWidth> own;
  for (std::size_t column = 0; column < band.width; ++column) {
    const std::span<const std::uint32_t> children = columns[band.first + column];
    for (const std::uint32_t child : children) {
      const std::span<const Loss> all = own_->of(child);
      spread(first == 0 ? all : own_->of(child, first, end), end, lines, column);
    }
    own[column] = own_->of(band.first + column, first, end);
    for (const Loss loss : own[column]) {
      std::uint8_t best = LossMatrix::score_in(loss);
      for (const std::uint32_t child : children)
        best = std::max(best, score_at<kIsMirrored>(LossMatrix::row_of(loss), child));
      lines[LossMatrix::row_of(loss)].scores[column] = best;
    }
  }
  kernels_.score(lines, first, end, children_[kRowHalf], band.width);
  for (std::size_t column = 0; column < band.width; ++column) {
    for (Loss& loss : own[column])
      loss = LossMatrix::loss_at(LossMatrix::row_of(loss), lines[LossMatrix::row_of(loss)].scores[column]);
  }
}

void MatrixScorer::copy_to_mirror_images(const Band& band) {
  for (std::uint32_t column = band.first; column < band.first + band.width; ++column) {
    for (const Loss loss : own_->of(column, 0, band.lower_rows))
      *next_images_[LossMatrix::row_of(loss)]++ = LossMatrix::loss_at(column, LossMatrix::score_in(loss));
  }
}

void MatrixScorer::push(std::size_t later, const BlockAtlas::Source& source) {
  const ByHalf<BiteMaps> maps = maps_to(later, source);
  if (atlas_.is_mirrored()) {
    push_to<true>(matrices_[later], maps[kRowHalf], maps[kRowHalf]);
  } else {
    push_to<false>(matrices_[later], maps[kRowHalf], maps[kColumnHalf]);
  }
}

template <bool kIsMirrored>
void MatrixScorer::push_to(LossMatrix& later, const BiteMaps& rows, const BiteMaps& columns) const {
  for (const Band& band : later.bands) {
    team_.check();
    for (std::uint32_t column = band.first; column < band.first + band.width; ++column) {
      const std::span<Loss> losses = later.of(column, 0, band.rows);
      const auto push_bite = [&](const std::uint32_t* row_left, std::uint32_t column_left) {
        for (Loss& loss : losses) {
          const std::uint32_t row = LossMatrix::row_of(loss);
          loss = std::max(loss, LossMatrix::loss_at(row, score_at<kIsMirrored>(row_left[row], column_left)));
        }
      };
      for (const auto& map : rows) push_bite(map.data(), columns.front()[column]);
      for (const auto& map : std::span(columns).subspan(1)) push_bite(rows.front().data(), map[column]);
    }
  }
}

}  // namespace chomp
