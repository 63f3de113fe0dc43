#include "engines/board/three_rows/periodic_rows.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>

namespace chomp {
namespace {

/// A row that is not found to repeat within these stays unsettled, which costs only time.
constexpr int kOffsetDrop = 8;
constexpr std::int64_t kMaxPhases = 1 << 20;
constexpr int kMaxRounds = 64;

/// One round of a repeating sequence that starts at b = `from`, cut to its least period and indexed by b.
std::vector<int> by_residue(std::vector<int> round, int from) {
  const auto size = std::ssize(round);
  auto period = std::ptrdiff_t{1};
  while (size % period != 0 || !std::equal(round.begin() + period, round.end(), round.begin())) ++period;
  std::vector<int> offsets(round.begin(), round.begin() + period);
  std::ranges::rotate(offsets, offsets.end() - (from % period));
  return offsets;
}

}  // namespace

bool PeriodicRows::try_add(int third, int second, int offset, std::uint64_t above) {
  // The state is the row's own window, and the phase of each shorter row that can reach into that window.
  const int least_offset = std::max(offset - kOffsetDrop, 1);
  std::vector<const PeriodicRow*> near;
  std::int64_t phases = 1;
  for (const Varying& varying : varying_ | std::views::reverse) {
    if (varying.largest_offset_so_far < least_offset) break;
    near.push_back(&rows_[varying.row]);
    phases = std::lcm(phases, std::ssize(near.back()->offsets));
    if (phases > kMaxPhases) return false;
  }

  std::vector<int> offsets;
  int now = offset;
  std::uint64_t now_above = above;
  for (std::int64_t step = 0; step < kMaxRounds * phases && now >= least_offset;) {
    std::uint64_t taken = now_above | (now < steady_end_ ? steady_offsets_.window(now) : 0);
    for (const PeriodicRow* row : near) {
      if (const int gap = row->offset_at(second + step) - now; gap >= 0 && gap < 64)
        taken |= std::uint64_t{1} << gap;
    }
    const int gap = std::countr_one(taken);
    if (gap == 64) return false;
    offsets.push_back(now + gap);
    now_above |= std::uint64_t{1} << gap;
    const int run = std::min(std::countr_one(now_above), 63);
    now_above >>= run;
    now += run - 1;
    if (++step % phases == 0 && now == offset && now_above == above) {
      add({.third = third, .from = second, .offsets = by_residue(std::move(offsets), second)});
      return true;
    }
  }
  return false;
}

void PeriodicRows::add(PeriodicRow row) {
  const int largest = std::ranges::max(row.offsets);
  if (row.offsets.size() == 1) {
    steady_end_ = std::max(steady_end_, largest + 1);
    steady_offsets_.reserve(steady_end_);
    steady_offsets_.add(largest);
  } else {
    const int before = varying_.empty() ? 0 : varying_.back().largest_offset_so_far;
    varying_.push_back({.row = rows_.size(), .largest_offset_so_far = std::max(before, largest)});
  }
  rows_.push_back(std::move(row));
}

void PeriodicRows::mark_first_rows(int second, LengthSet& first_rows) const {
  for (int offset = 0; offset < steady_end_; offset += 64)
    first_rows.add_window(second + offset, steady_offsets_.window(offset));
  for (const Varying& varying : varying_) first_rows.add(second + rows_[varying.row].offset_at(second));
}

const PeriodicRow* PeriodicRows::find(int third) const {
  const auto row = std::ranges::lower_bound(rows_, third, {}, &PeriodicRow::third);
  return row != rows_.end() && row->third == third ? &*row : nullptr;
}

}  // namespace chomp
