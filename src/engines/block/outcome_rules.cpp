#include "engines/block/outcome_rules.hpp"

#include <algorithm>

#include "engines/block/leaf_graph.hpp"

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
  for (Level level = leaf_levels(layout); level-- > 0;) rows += 2 * (leaf_size(layout, level) + 1);
  return rows;
}

/// Writes the level's two tables at `next`, and returns their end.
LeafBits* write_tables(const Layout& layout, Level level, LeafBits* next, OutcomeRules::LevelRules& rules) {
  const std::size_t size = leaf_size(layout, level);
  LeafBits* const survivors = next + 1;
  next = std::fill_n(next, size + 1, open_bits(size));
  std::vector<std::size_t> shortened(size);  // With one cell off the first row.
  for_each_leaf_bite(layout, level, [&](std::size_t parent, std::size_t child) {
    close_slot(survivors[child].words.data(), parent);
    shortened[parent] = child;
  });

  const std::uint64_t widest_start = layout.ranking().before(level, rules.leaf_width);
  LeafBits* const shadow_survivors = next + 1;
  next = std::fill_n(next, size + 1, open_bits(size - widest_start));
  for (std::size_t widest = widest_start; widest < size; ++widest) {
    for (std::size_t left = widest;; left = shortened[left]) {
      close_slot(shadow_survivors[left].words.data(), widest - widest_start);
      if (left == 0) break;
    }
  }
  rules.survivors = survivors;
  rules.shadow_survivors = shadow_survivors;
  return next;
}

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
  auto* next_table = tables_.as<LeafBits>();
  for (Level level = 0; level < levels_.size(); ++level) {
    LevelRules& rules = levels_[level];
    rules.cap = layout.ranking().cap(level);
    rules.leaf_width = layout.leaves().width(level);
    if (level < tabled_levels) next_table = write_tables(layout, level, next_table, rules);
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
