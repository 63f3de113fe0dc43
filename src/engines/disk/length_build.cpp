#include "engines/disk/length_build.hpp"

#include <atomic>
#include <bit>
#include <cstring>

#include "engines/block/known_lengths.hpp"
#include "engines/disk/checkpoints.hpp"
#include "runtime/team.hpp"

namespace chomp {
namespace {

/// Calls visit(index) for each P-position. They have the top bit set, and are rare, so whole words are
/// tested.
template <typename Score, typename Visit>
void for_each_loss(std::span<const Score> scores, Visit visit) {
  constexpr std::size_t kInWord = sizeof(std::uint64_t) / sizeof(Score);
  constexpr std::uint64_t kTopBits = ~std::uint64_t{0} / kLostAtOnce<Score> * kFirstLoss<Score>;
  std::size_t index = 0;
  for (std::uint64_t word = 0; index + kInWord <= scores.size(); index += kInWord) {
    std::memcpy(&word, &scores[index], sizeof word);
    for (word &= kTopBits; word != 0; word &= word - 1)
      visit(index + (static_cast<std::size_t>(std::countr_zero(word)) / (8 * sizeof(Score))));
  }
  for (; index < scores.size(); ++index) {
    if (scores[index] >= kFirstLoss<Score>) visit(index);
  }
}

template <typename Score>
void encode_segment(const TableLayout& layout, std::uint64_t number, std::span<const Score> scores,
                    SegmentEncoder& encoder) {
  const Layout& pieces = layout.pieces();
  const TableLayout::Segment segment = layout.segment(number);
  scores = scores.subspan(pieces.ranking().rank(segment.piece.head));
  std::vector<std::uint16_t> slots;
  std::vector<int> lengths;
  std::uint64_t leaf_slot = 0;
  const auto add_leaf = [&](Level level, int width) {
    const auto leaf = scores.first(pieces.ranking().count(level, width));
    for_each_loss(leaf, [&](std::size_t index) {
      slots.push_back(static_cast<std::uint16_t>(leaf_slot + index));
      lengths.push_back(length_of(leaf[index]));
    });
    scores = scores.subspan(leaf.size());
    leaf_slot += pieces.slots(level, width);
  };
  encoder.start(segment);
  layout.for_each_tile(segment, [&](Level level, int width) {
    slots.clear();
    lengths.clear();
    leaf_slot = 0;
    pieces.for_each_piece(pieces.leaves(), level, width, add_leaf);
    encoder.add(slots, lengths);
  });
}

void write_segments(BuildFolder& place, const LengthTable& table, const Budget& budget) {
  const std::vector<std::uint64_t> missing = place.missing_segments();
  std::atomic<std::size_t> taken = 0;
  const auto threads = static_cast<unsigned>(std::min<std::size_t>(budget.threads(), missing.size()));
  Team::run(budget, threads, "writing the table", missing.size(), [&](Team& team) {
    SegmentEncoder encoder(place.layout());
    for (std::size_t next = taken++; next < missing.size(); next = taken++) {
      team.check();
      const std::uint64_t segment = missing[next];
      table.with_scores([&](auto scores) { encode_segment(place.layout(), segment, scores, encoder); });
      const SegmentSummary summary = encoder.write(place.files().folder());
      place.add(segment, summary, 0);
      place.exchange().tell_others(Exchange::Topic::kSegmentDone, segment_words(segment, summary));
      team.add_progress(1);
    }
  });
}

}  // namespace

void build_lengths(BuildFolder& place, const Known& known, const BuildPlan& plan, const Budget& budget) {
  place.exchange().on(Exchange::Topic::kSegmentDone, [&place](int from, const Words& words) {
    place.add(words.front(), summary_in(words), from);
    return Bytes();
  });
  if (place.exchange().rank() == 0) {
    Checkpoints checkpoints(place.files().folder(), place.layout().id(), plan.patience_seconds, budget);
    const Position shape = place.layout().header().subject.shape();
    const Budget solve_budget = budget.for_resumable_part(plan.solve_memory_bytes);
    write_segments(place, *solve_known_lengths(shape, known, solve_budget, plan.resumable, &checkpoints),
                   budget);
  }
  place.exchange().finish(budget);
}

}  // namespace chomp
