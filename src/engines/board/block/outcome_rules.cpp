#include "engines/board/block/outcome_rules.hpp"

#include <algorithm>
#include <utility>

#include "engines/board/block/leaf_graph.hpp"

namespace chomp {
namespace {

Word low_bits(std::uint64_t count) { return count >= kWordBits ? ~Word{0} : (Word{1} << count) - 1; }

LeafBits open_bits(std::uint64_t count) {
  LeafBits bits{};
  for (std::size_t word = 0; word * kWordBits < count; ++word) {
    bits.words[word] = low_bits(count - (word * kWordBits));
  }
  return bits;
}

std::uint64_t table_rows(const Layout& layout) {
  std::uint64_t rows = 0;
  for (Level level = leaf_levels(layout); level-- > 0;) {
    const auto widths = static_cast<std::uint64_t>(layout.leaves().width(level)) + 1;
    rows += (2 * (leaf_size(layout, level) + 1)) + widths;
  }
  return rows;
}

/// Writes the tables of one level after another, from the bottom up.
class TableWriter {
 public:
  TableWriter(const Layout& layout, LeafBits* room) : layout_(layout), next_(room) {
    const Level below = std::min(leaf_levels(layout), layout.ranking().levels());
    shortened_.resize(leaf_size(layout, below));
    for_each_leaf_bite(layout, below,
                       [&](std::size_t parent, std::size_t child) { shortened_[parent] = child; });
  }

  void write(Level level, OutcomeRules::LevelRules& rules) {
    rules.shadow_survivors = write_shadow_survivors(level);
    rules.survivors = write_survivors(level);
    for (int width = 0; width <= rules.leaf_width; ++width) {
      OutcomeRules::BoxRules& box = rules.boxes[static_cast<std::size_t>(width)];
      box.positions = layout_.ranking().count(level, width);
      box.bits = next_;
      *next_++ = open_bits(box.positions);
    }
  }

 private:
  /// A row for each slot of the level's leaf, after row -1, each with so many open bits.
  LeafBits* open_table(Level level, std::size_t bits) {
    return std::exchange(next_, std::fill_n(next_, leaf_size(layout_, level) + 1, open_bits(bits))) + 1;
  }

  const LeafBits* write_shadow_survivors(Level level) {
    const Ranking& ranking = layout_.ranking();
    const Level below = std::min(level + 1, ranking.levels());
    LeafBits* const table = open_table(level, shortened_.size());
    for (std::size_t lower_rows = 0; lower_rows < shortened_.size(); ++lower_rows) {
      std::size_t clipped = lower_rows;
      for (int length = layout_.leaves().width(level); length >= 0; --length) {
        while (clipped >= ranking.count(below, length)) clipped = shortened_[clipped];
        close_slot(table[ranking.before(level, length) + clipped].words.data(), lower_rows);
      }
    }
    return table;
  }

  const LeafBits* write_survivors(Level level) {
    shortened_.assign(leaf_size(layout_, level), 0);
    LeafBits* const table = open_table(level, shortened_.size());
    for_each_leaf_bite(layout_, level, [&](std::size_t parent, std::size_t child) {
      close_slot(table[child].words.data(), parent);
      shortened_[parent] = child;
    });
    return table;
  }

  const Layout& layout_;
  LeafBits* next_;
  /// For each position of the last leaf that was written: what is left with one cell off its first row.
  std::vector<std::size_t> shortened_;
};

void add_copy(std::vector<Splice>& splices, std::uint64_t from, std::uint64_t to, std::uint64_t count) {
  while (count > 0) {
    const std::uint64_t to_bit = to % kWordBits;
    const std::uint64_t run = std::min(count, kWordBits - to_bit);
    // A run within one source word reads it twice, which makes the two shifts a rotation.
    const std::uint64_t rotation = (from + kWordBits - to_bit) % kWordBits;
    splices.push_back({.keep = low_bits(to_bit),
                       .take = low_bits(run) << to_bit,
                       .low_word = static_cast<std::uint8_t>(from / kWordBits),
                       .low_shift = static_cast<std::uint8_t>(rotation),
                       .high_word = static_cast<std::uint8_t>((from + run - 1) / kWordBits),
                       .high_shift = static_cast<std::uint8_t>((kWordBits - rotation) % kWordBits),
                       .to_word = static_cast<std::uint32_t>(to / kWordBits)});
    from += run;
    to += run;
    count -= run;
  }
}

/// Widening a leaf appends ever shorter suffixes of it: its last sub-box, that one's last, and so on.
void add_widening(const Layout& layout, Level top, int width, std::vector<Splice>& splices) {
  const Ranking& ranking = layout.ranking();
  const std::uint64_t end = ranking.count(top, width);
  if (const std::uint64_t held = end % kWordBits; layout.is_leaf(top, width + 1)) {
    add_copy(splices, end - held, end - held, held);
  }
  std::uint64_t to = end;
  for (Level level = top; width < ranking.cap(level); ++level) {
    if (!layout.is_leaf(level, width + 1)) to = round_up(to, kWordBits);
    const std::uint64_t suffix = ranking.count(level + 1, width);
    add_copy(splices, end - suffix, to, suffix);
    to += suffix;
  }
}

}  // namespace

OutcomeRules::OutcomeRules(const Layout& layout)
    : tables_(table_rows(layout) * sizeof(LeafBits)), levels_(layout.ranking().levels() + 1) {
  const Level tabled_levels = leaf_levels(layout);
  for (Level level = 0; level < levels_.size(); ++level) {
    LevelRules& rules = levels_[level];
    rules.cap = layout.ranking().cap(level);
    rules.leaf_width = layout.leaves().width(level);
    for (int width = 0; width <= rules.cap; ++width) {
      const auto first_splice = static_cast<std::uint32_t>(splices_.size());
      if (level < tabled_levels && width <= rules.leaf_width && width < rules.cap) {
        add_widening(layout, level, width, splices_);
      }
      rules.boxes.push_back({.words = layout.slots(level, width) / kWordBits,
                             .first_splice = first_splice,
                             .end_splice = static_cast<std::uint32_t>(splices_.size())});
    }
  }
  levels_.emplace_back();
  TableWriter tables(layout, tables_.as<LeafBits>());
  for (Level level = tabled_levels; level-- > 0;) tables.write(level, levels_[level]);
}

std::uint64_t OutcomeRules::bytes(const Layout& layout) {
  std::uint64_t splices = 0;
  for (Level level = leaf_levels(layout); level-- > 0;) {
    const auto widths = static_cast<std::uint64_t>(layout.leaves().width(level)) + 1;
    splices += widths * 2 * (layout.ranking().levels() - level + kLeafWords);
  }
  return (table_rows(layout) * sizeof(LeafBits)) + (splices * sizeof(Splice));
}

}  // namespace chomp
