#include "questions/census/length_census.hpp"

#include <algorithm>
#include <numeric>

#include "rules/shape_filter.hpp"

namespace chomp {
namespace {

constexpr std::size_t kLongestExamples = 20;

bool is_short_loss(int length) { return length % 2 == 0 && length >= 2 && length <= 8; }

void add_at(std::vector<std::uint64_t>& by_length, int length, std::uint64_t positions) {
  if (positions == 0) return;
  const auto index = static_cast<std::size_t>(length);
  by_length.resize(std::max(by_length.size(), index + 1));
  by_length[index] += positions;
}

}  // namespace

template <typename Score>
void LengthCensus::add(std::uint64_t first_number, std::span<const Score> scores, bool mirrored) {
  std::vector<TallyWays>& by_score = by_score_[sizeof(Score) - 1];
  by_score.resize(std::size_t{kLostAtOnce<Score>} + 1);
  TalliedRun found;  // NOLINT(*-member-init): too large to clear
  for (std::size_t start = 0; start < scores.size(); start += kLongestTalliedRun) {
    const auto run = scores.subspan(start, std::min(kLongestTalliedRun, scores.size() - start));
    const auto note_at = [&](std::size_t index) {
      note(first_number + start + index, length_of(run[index]));
      if (mirrored) note((first_number + start + index) | kMirror, length_of(run[index]));
    };
    tally_run(run, mirrored ? 2 : 1, by_score.data(), found);
    for (const std::uint16_t index : std::span(found.loss_indexes).first(found.losses)) {
      if (const int length = length_of(run[index]); length >= longest_ || is_short_loss(length))
        note_at(index);
    }
    const auto longest_win = static_cast<Score>(found.longest_win);
    if (length_of(longest_win) < longest_) continue;
    for (std::size_t index = 0; index < run.size(); ++index) {
      if (run[index] == longest_win) note_at(index);
    }
  }
}

template void LengthCensus::add(std::uint64_t, std::span<const std::uint8_t>, bool);
template void LengthCensus::add(std::uint64_t, std::span<const std::uint16_t>, bool);

void LengthCensus::add_unseen(int length, std::uint64_t positions) { add_at(unseen_, length, positions); }

void LengthCensus::note(std::uint64_t number, int length) {
  if (is_short_loss(length)) short_losses_[static_cast<std::size_t>(length / 2) - 1].push_back(number);
  note_if_longest(number, length);
}

void LengthCensus::note_if_longest(std::uint64_t number, int length) {
  constexpr std::size_t kMostNumbers = 1 << 12;
  if (length < longest_) return;
  if (length > longest_) longest_numbers_.clear();
  longest_ = length;
  longest_numbers_.push_back(number);
  if (longest_numbers_.size() < kMostNumbers) return;
  const auto first = first_of_longest();
  longest_numbers_.clear();
  for (const auto& [position, kept] : first) longest_numbers_.push_back(kept);
}

Rows LengthCensus::rows_of(std::uint64_t number) const {
  return (number & kMirror) != 0 ? transposed_rows(rows_at_(number & ~kMirror)) : rows_at_(number);
}

std::vector<std::pair<Rows, std::uint64_t>> LengthCensus::first_of_longest() const {
  std::vector<std::pair<Rows, std::uint64_t>> first;
  for (const std::uint64_t number : longest_numbers_) {
    std::pair example(rows_of(number), number);
    const auto place = std::ranges::lower_bound(first, example);
    first.insert(place, std::move(example));
    if (first.size() > kLongestExamples) first.pop_back();
  }
  return first;
}

std::vector<std::uint64_t> LengthCensus::totals() const {
  std::vector<std::uint64_t> totals = unseen_;
  const auto add_scores = [&]<typename Score>(Score /*kind*/) {
    const std::vector<TallyWays>& counters = by_score_[sizeof(Score) - 1];
    for (std::size_t score = 1; score < counters.size(); ++score)
      add_at(totals, length_of(static_cast<Score>(score)),
             std::reduce(counters[score].begin(), counters[score].end()));
  };
  add_scores(std::uint8_t{});
  add_scores(std::uint16_t{});
  return totals;
}

LengthCensus LengthCensus::sum(std::span<const LengthCensus> parts) {
  LengthCensus whole(parts.front().rows_at_);
  for (const LengthCensus& part : parts) {
    for (int length = 0; const std::uint64_t positions : part.totals()) whole.add_unseen(length++, positions);
    for (const std::uint64_t number : part.longest_numbers_) whole.note_if_longest(number, part.longest_);
    for (std::size_t half = 0; half < kShortLosses; ++half)
      std::ranges::copy(part.short_losses_[half], std::back_inserter(whole.short_losses_[half]));
  }
  return whole;
}

Census LengthCensus::result(const PositionSet& set) const {
  const ShapeFilter up_to_transpose(set, {}, !set.is_solid());
  const auto as_solid = [&](const Rows& rows) {
    return set.is_solid() ? solid_of_heights(set.whole(), rows) : Solid(to_position(rows));
  };
  Census result;
  for (int length = 0; const std::uint64_t positions : totals()) {
    if (positions > 0) result.histogram.push_back({.length = length, .positions = positions, .examples = {}});
    ++length;
  }
  result.longest = result.histogram.back();
  for (const auto& [rows, number] : first_of_longest()) result.longest.examples.push_back(as_solid(rows));
  for (std::size_t half = 0; half < kShortLosses; ++half) {
    if (short_losses_[half].empty()) continue;
    std::vector<Rows> losses;
    for (const std::uint64_t number : short_losses_[half]) {
      if (Rows loss = rows_of(number); up_to_transpose.admits(shown_rows(set, loss)))
        losses.push_back(std::move(loss));
    }
    std::ranges::sort(losses);
    result.short_losses.push_back({.length = 2 * static_cast<int>(half + 1), .positions = losses.size()});
    std::ranges::transform(losses, std::back_inserter(result.short_losses.back().examples), as_solid);
  }
  return result;
}

}  // namespace chomp
