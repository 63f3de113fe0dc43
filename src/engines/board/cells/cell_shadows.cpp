#include "engines/board/cells/cell_shadows.hpp"

#include <algorithm>

namespace chomp {

CellShadows::CellShadows(const CellRanking& ranking, unsigned value_bits)
    : ranking_(ranking), bits_(value_bits) {
  constexpr std::uint64_t kMaskBits = 1 << 15;
  for (int cells = 0; cells <= ranking.cells(); ++cells) {
    Mask mask{.widest = ranking.widest(cells, kMaskBits / bits_)};
    mask.keep.resize(words_for(ranking.count(mask.widest, cells) * bits_) + kSlackWords);
    if (cells > 0) mask.keep[0] = one_value();
    for (int width = 1; width <= mask.widest; ++width) {
      // The mask of fewer cells is at least as wide.
      kernels_.overwrite(mask.keep.data(), ranking.count(width - 1, cells) * bits_,
                         masks_[static_cast<std::size_t>(cells - width)].keep.data(),
                         ranking.count(width, cells - width) * bits_);
    }
    masks_.push_back(std::move(mask));
  }
}

void CellShadows::append_shrunk(Word* target, std::uint64_t to, const Word* source, std::uint64_t from,
                                int width, int cells) const {
  const Mask& mask = masks_[static_cast<std::size_t>(cells)];
  kernels_.append_kept(target, to * bits_, source, from * bits_,
                       ranking_.count(std::min(width, mask.widest), cells) * bits_, mask.keep.data());
  for (int row = mask.widest + 1; row <= std::min(width, cells - 1); ++row) {
    append_shrunk(target, to + ranking_.count(row - 1, cells - 1), source,
                  from + ranking_.count(row - 1, cells), row, cells - row);
  }
}

void CellShadows::lengthen(Word* target, const Word* source, int width, int cells) const {
  if (width == 0) {
    const Word ones = one_value();
    std::fill_n(target, words_for(ranking_.count(1, cells - 1) * bits_),
                (source[0] & ones) * (~Word{0} / ones));
    return;
  }
  shrink(target, source, width, cells);
  // A bite to the old width cuts each row of the new width by a cell. So what lies under one more such row is
  // what lay under a row of the old width, less the cell.
  std::uint64_t start = 0;
  for (int left = cells - 1; left > width; left -= width + 1) {
    const std::uint64_t end = start + ranking_.count(width, left);
    append_shrunk(target, end, target, start + ranking_.count(width - 1, left), width, left - width);
    start = end;
  }
}

}  // namespace chomp
