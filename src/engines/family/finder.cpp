#include "engines/family/finder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <numeric>

#include "chomp/error.hpp"
#include "engines/family/family_set.hpp"
#include "runtime/quantities.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

using Marks = std::vector<std::uint8_t>;

std::size_t at(std::int64_t index) { return static_cast<std::size_t>(index); }

void mark(Marks& marks, std::int64_t index) {
  if (marks.size() <= at(index)) marks.resize(at(index) + 1);
  marks[at(index)] = 1;
}

struct Part {
  Pattern pattern;  ///< Until it is settled, the values so far.
  bool is_settled = false;
};

/// The work on one part that is not settled yet.
class Search {
 public:
  /// `part_of` gives the smaller parts.
  Search(Arms arms, const Rows& fixed, Part& part, const std::function<const Part&(const Rows&)>& part_of)
      : arms_(arms), part_(part), low_(least_a(arms, fixed, 0)) {
    const int first_b = part.pattern.first_b = least_b(arms, fixed);
    const Member least{.arms = arms, .fixed = fixed, .a = least_a(arms, fixed, first_b), .b = first_b};
    for (const Bite cell : least.fixed_cells()) bitten_.push_back(&part_of(least.after(cell).fixed));
    for (int b = shortest_cut_b(arms); b < first_b; ++b) {
      const std::int64_t a = part_of(least.after(least.cut_b(b)).fixed).pattern.a_at(b);
      mark(used_, a);
      if (arms == Arms::kTwoRows && a == b) part.is_settled = true;
    }
    for (int a = 1; arms == Arms::kRowAndColumn && a < low_; ++a)
      narrowed_.push_back(&part_of(least.after(Member::cut_a(a)).fixed).pattern);
  }

  /// Every smaller part must be settled, or have come as far.
  void advance_to(int last_b, Ticker& ticker) {
    const std::optional<Rhythm> rhythm = rhythm_of_smaller();
    // Those that come to one offset, or to an end, leave from the back.
    std::vector<const Part*> asked = bitten_;
    std::ranges::sort(asked, std::greater{}, steady_from);
    Marks steady;
    for (int b = part_.pattern.start(); b <= last_b && !part_.is_settled; ++b) {
      ticker.tick();
      for (; !asked.empty() && steady_from(asked.back()) <= b; asked.pop_back()) {
        for (const int offset : asked.back()->pattern.offsets) mark(steady, offset);
      }
      if (arms_ == Arms::kTwoRows) low_ = std::max(low_, b);
      while (at(low_) < used_.size() && used_[at(low_)] != 0) ++low_;
      if (rhythm && b >= rhythm->from && b % rhythm->phases == 0 && has_come_round(b)) return;
      const int a = is_barred(b) ? 0 : least_open(b, asked, steady);
      part_.pattern.before.push_back(a);
      mark(used_, a);
      part_.is_settled = arms_ == Arms::kTwoRows && a == b;
    }
  }

 private:
  struct Rhythm {
    int from = 0;
    std::int64_t phases = 1;
  };
  struct Snapshot {
    int b = 0;
    int low_offset = 0;
    Marks used;
    int patience = 0;
  };

  static int steady_from(const Part* part) {
    const auto& offsets = part->pattern.offsets;
    const bool is_steady =
        part->is_settled && (offsets.empty() || (offsets.size() == 1 && offsets.front() >= 0));
    return is_steady ? part->pattern.start() : std::numeric_limits<int>::max();
  }

  [[nodiscard]] std::optional<Rhythm> rhythm_of_smaller() const {
    Rhythm rhythm;
    for (const Part* part : bitten_) {
      if (!part->is_settled || rhythm.phases > std::numeric_limits<int>::max()) return std::nullopt;
      const Pattern& pattern = part->pattern;
      rhythm.from = std::max(rhythm.from, pattern.start());
      if (pattern.offsets.empty()) continue;
      rhythm.phases = std::lcm(rhythm.phases, std::ssize(pattern.offsets));
      // Past this no b is barred.
      rhythm.from =
          std::max(rhythm.from, static_cast<int>(narrowed_.size()) + 1 - std::ranges::min(pattern.offsets));
    }
    return rhythm;
  }

  /// Brent's search for a cycle. Settles the part if it finds one.
  bool has_come_round(int b) {
    const auto used = std::span(used_).subspan(std::min(at(low_), used_.size()));
    if (snapshot_ && snapshot_->low_offset == low_ - b && std::ranges::equal(used, snapshot_->used)) {
      part_.pattern = folded(std::move(part_.pattern), b - snapshot_->b);
      return part_.is_settled = true;
    }
    // Patience grows slowly, since the first repeat is often long in coming, and the cycle short.
    if (!snapshot_ || b - snapshot_->b >= snapshot_->patience) {
      const int waited = snapshot_ ? b - snapshot_->b : 0;
      snapshot_ = {.b = b,
                   .low_offset = low_ - b,
                   .used = {used.begin(), used.end()},
                   .patience = waited + (waited / 8) + 1};
    }
    return false;
  }

  /// Whether a bite in the first row that cuts the core wins, whatever that row's length.
  [[nodiscard]] bool is_barred(int b) const {
    for (std::size_t index = 0; index < narrowed_.size(); ++index) {
      if (at(narrowed_[index]->a_at(b)) == index + 1) return true;
    }
    return false;
  }

  int least_open(int b, std::span<const Part* const> asked, const Marks& steady) {
    closed_.assign(used_.begin() + std::min<std::ptrdiff_t>(low_, std::ssize(used_)), used_.end());
    const int skipped = std::max(low_ - b, 0);
    if (at(skipped) < steady.size()) {
      const auto offsets = std::span(steady).subspan(at(skipped));
      closed_.resize(std::max(closed_.size(), at(b + skipped - low_) + offsets.size()));
      std::uint8_t* const target = closed_.data() + (b + skipped - low_);
      for (std::size_t index = 0; index < offsets.size(); ++index) target[index] |= offsets[index];
    }
    for (const Part* part : asked) {
      if (const std::int64_t a = part->pattern.a_at(b); a >= low_) mark(closed_, a - low_);
    }
    closed_.push_back(0);
    return low_ +
           static_cast<int>(static_cast<const std::uint8_t*>(std::memchr(closed_.data(), 0, closed_.size())) -
                            closed_.data());
  }

  Arms arms_;
  Part& part_;
  std::vector<const Part*> bitten_;       // One for each cell of the fixed part.
  std::vector<const Pattern*> narrowed_;  // The core under a first row of 1, 2, ...
  Marks used_;                            // By a: a bite in the second arm wins.
  int low_;                               // The least a that is neither used nor too short.
  Marks closed_;
  std::optional<Snapshot> snapshot_;
};

}  // namespace

Pattern folded(Pattern pattern, int round) {
  for (int b = pattern.start() - round; b < pattern.start(); ++b)
    pattern.offsets.push_back(static_cast<int>(pattern.a_at(b) - b));
  auto& offsets = pattern.offsets;
  int period = 1;
  while (round % period != 0 || !std::equal(offsets.begin() + period, offsets.end(), offsets.begin()))
    ++period;
  offsets.resize(at(period));
  std::size_t phase = 0;
  for (auto& before = pattern.before; !before.empty(); before.pop_back()) {
    const std::size_t earlier = (phase + offsets.size() - 1) % offsets.size();
    if (before.back() == 0 || before.back() != pattern.start() - 1 + offsets[earlier]) break;
    phase = earlier;
  }
  std::ranges::rotate(offsets, offsets.begin() + static_cast<std::ptrdiff_t>(phase));
  pattern.before.shrink_to_fit();
  offsets.shrink_to_fit();
  return pattern;
}

Findings find_patterns(Arms arms, const Rows& fixed, int last_b, const Budget& budget,
                       const std::string& task) {
  constexpr double kBytesPerValue = 12;
  const Ranking ranking(fixed);
  const std::vector<Rows> shapes = parts_within(fixed);
  std::vector<Part> parts(shapes.size());
  std::vector<std::unique_ptr<Search>> searches(shapes.size());
  const auto part_of = [&](const Rows& shape) -> const Part& { return parts[ranking.rank(shape)]; };
  Ticker ticker(budget, task);
  // All parts go on in rounds, so that the last has values even where a smaller one never settles.
  const auto advance_all = [&](int horizon) {
    double values = 0;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      ticker.set_fraction(static_cast<double>(index) / static_cast<double>(parts.size()));
      Part& part = parts[index];
      if (!part.is_settled) {
        if (!searches[index]) searches[index] = std::make_unique<Search>(arms, shapes[index], part, part_of);
        searches[index]->advance_to(horizon, ticker);
      }
      if (part.is_settled) searches[index].reset();
      values += static_cast<double>(part.pattern.before.size() + part.pattern.offsets.size());
      if (values * kBytesPerValue > static_cast<double>(budget.memory_bytes()))
        throw LimitError(fmt::format("the search outgrew {} of memory (--memory)",
                                     describe_bytes(static_cast<double>(budget.memory_bytes()))));
    }
  };

  Findings findings;
  try {
    const int first_b = least_b(arms, fixed);
    for (std::int64_t reach = 64;; reach *= 2) {
      const auto horizon = static_cast<int>(std::min<std::int64_t>(first_b + reach, last_b));
      advance_all(horizon);
      if (std::ranges::all_of(parts, &Part::is_settled)) break;
      if (horizon == last_b)
        throw LimitError(fmt::format("the search ends at a second arm of {} (--up-to)", last_b));
    }
    for (Part& part : parts) findings.patterns.push_back(std::move(part.pattern));
  } catch (const LimitError& limit) {
    findings = {.values = std::move(parts.back().pattern), .stopped_by = limit.what()};
  }
  ticker.finish();
  return findings;
}

std::optional<Pattern> guess_pattern(const Pattern& values) {
  constexpr int kLeastRun = 16;
  const int run = static_cast<int>(values.before.size()) / 2;
  const auto tail = std::span(values.before).last(at(run));
  if (run < kLeastRun || std::ranges::count(tail, 0) > 0) return std::nullopt;
  for (int period = 1; 3 * period <= run; ++period) {
    const auto is_shifted = [period](int later, int earlier) { return later == earlier + period; };
    if (std::equal(tail.begin() + period, tail.end(), tail.begin(), is_shifted))
      return folded(values, period);
  }
  return std::nullopt;
}

}  // namespace chomp
