#include "engines/family/finder.hpp"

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

/// A range of a - b.
struct Offsets {
  [[nodiscard]] bool holds(Offsets other) const { return least <= other.least && other.most <= most; }
  [[nodiscard]] bool meets(Offsets other) const { return least <= other.most && other.least <= most; }

  int least = std::numeric_limits<int>::max();
  int most = std::numeric_limits<int>::min();
};

struct Part {
  Pattern pattern;  ///< Until it is settled, the values so far.
  bool is_settled = false;
  Offsets offsets;  ///< Those of its period, once it is settled.
};

/// Gives the a of each b, with no division where that follows the last.
class Reader {
 public:
  explicit Reader(const Part* part) : part_(part), offsets_(part->pattern.offsets) {}

  [[nodiscard]] const Part* part() const { return part_; }
  std::int64_t a_at(int b) {
    if (b != next_b_) {
      if (!part_->pattern.repeats_at(b)) return part_->pattern.a_at(b);
      phase_ = at(b - part_->pattern.start()) % offsets_.size();
    }
    next_b_ = b + 1;
    const int offset = offsets_[phase_];
    if (++phase_ == offsets_.size()) phase_ = 0;
    return b + offset;
  }

 private:
  const Part* part_;
  std::span<const int> offsets_;
  int next_b_ = -1;
  std::size_t phase_ = 0;  // That of `next_b_`.
};

/// The work on one part that is not settled yet.
class Search {
 public:
  Search(Arms arms, const Relatives& relatives, Part& part, std::span<const Part> parts)
      : arms_(arms), part_(part), least_a_(relatives.least_a), low_(least_a_) {
    part.pattern.first_b = relatives.least_b;
    for (const std::size_t smaller : relatives.bitten) bitten_.push_back(&parts[smaller]);
    for (int b = shortest_cut_b(arms); const std::size_t smaller : relatives.after_cut_b)
      mark(used_, parts[smaller].pattern.a_at(b++));
    for (int a = 1; const std::size_t smaller : relatives.after_cut_a) {
      const Pattern& pattern = *narrowed_.emplace_back(&parts[smaller].pattern);
      if (arms == Arms::kTwoRows && pattern.a_at(a) == a) end_ = std::min(end_, a);
      ++a;
    }
    part.is_settled = end_ <= relatives.least_b;
  }

  [[nodiscard]] bool can_settle() const { return std::ranges::all_of(bitten_, &Part::is_settled); }

  /// Every smaller part must be settled, or have come as far.
  void advance_to(int last_b, Ticker& ticker) {
    const int repeats_from = can_settle() ? start_of_rhythm() : std::numeric_limits<int>::max();
    // Those that come to one offset, or to an end, leave from the back.
    std::ranges::sort(bitten_, std::greater{}, steady_from);
    std::vector<Reader> asked(bitten_.begin(), bitten_.end());
    Marks steady;
    for (int b = part_.pattern.start(); b <= last_b && !part_.is_settled; ++b) {
      ticker.tick();
      for (; !asked.empty() && steady_from(asked.back().part()) <= b; asked.pop_back()) {
        for (const int offset : asked.back().part()->pattern.offsets) mark(steady, offset);
      }
      if (arms_ == Arms::kTwoRows) low_ = std::max(low_, b);
      while (at(low_) < used_.size() && used_[at(low_)] != 0) ++low_;
      if (b >= repeats_from && has_come_round(b)) return;
      const int a = is_barred(b) ? 0 : least_open(b, asked, steady);
      if (round_) widen(*round_, {.least = low_ - b, .most = a - b});
      part_.pattern.before.push_back(a);
      mark(used_, a);
      part_.is_settled = arms_ == Arms::kTwoRows && ((a > 0 && a == b) || b + 1 == end_);
    }
  }

 private:
  /// The steps since a state was noted.
  struct Round {
    int b = 0;
    int low_offset = 0;
    Marks used;
    int patience = 0;
    /// Those that the steps have looked at. Only the smaller parts that come within these have had a say,
    /// and all of them repeat after `phases`.
    Offsets seen;
    std::int64_t phases = 1;
  };

  static int steady_from(const Part* part) {
    const auto& offsets = part->pattern.offsets;
    const bool is_steady =
        part->is_settled && (offsets.empty() || (offsets.size() == 1 && offsets.front() >= 0));
    return is_steady ? part->pattern.start() : std::numeric_limits<int>::max();
  }

  /// From here on every smaller part repeats, and no b is barred.
  [[nodiscard]] int start_of_rhythm() const {
    int from = arms_ == Arms::kTwoRows ? least_a_ : 0;
    for (const Part* part : bitten_) {
      from = std::max(from, part->pattern.start());
      if (!part->pattern.offsets.empty())
        from = std::max(from, static_cast<int>(narrowed_.size()) + 1 - part->offsets.least);
    }
    return from;
  }

  void widen(Round& round, Offsets step) const {
    Offsets& seen = round.seen;
    if (seen.holds(step)) return;
    seen = {.least = std::min(seen.least, step.least), .most = std::max(seen.most, step.most)};
    for (const Part* part : bitten_) {
      if (part->offsets.meets(seen) && round.phases <= std::numeric_limits<int>::max())
        round.phases = std::lcm(round.phases, std::ssize(part->pattern.offsets));
    }
  }

  /// Brent's search for a cycle. Settles the part if it finds one.
  bool has_come_round(int b) {
    constexpr int kShareOfEarlySteps = 64;
    const auto used = std::span(used_).subspan(std::min(at(low_), used_.size()));
    const int waited = round_ ? b - round_->b : 0;
    if (round_) {
      const bool is_in_phase = waited % round_->phases == 0;
      if (is_in_phase && round_->low_offset == low_ - b && std::ranges::equal(used, round_->used)) {
        part_.pattern = folded(std::move(part_.pattern), waited);
        const auto [least, most] = std::ranges::minmax(part_.pattern.offsets);
        part_.offsets = {.least = least, .most = most};
        return part_.is_settled = true;
      }
      // A round that began before the cycle is lost, so a long one is given up while that costs little.
      const bool is_early = waited < round_->phases / kShareOfEarlySteps;
      if (waited < round_->patience || !(is_in_phase || is_early)) return false;
    }
    // Patience grows slowly, since the first repeat is often long in coming, and the cycle short.
    round_ = {.b = b,
              .low_offset = low_ - b,
              .used = {used.begin(), used.end()},
              .patience = waited + (waited / 8) + 1};
    return false;
  }

  /// Whether a bite in the first row that cuts the fixed part, and not the second arm, wins.
  [[nodiscard]] bool is_barred(int b) const {
    for (std::size_t index = arms_ == Arms::kTwoRows ? at(b) : 0; index < narrowed_.size(); ++index) {
      if (at(narrowed_[index]->a_at(b)) == index + 1) return true;
    }
    return false;
  }

  int least_open(int b, std::span<Reader> asked, const Marks& steady) {
    closed_.assign(used_.begin() + std::min<std::ptrdiff_t>(low_, std::ssize(used_)), used_.end());
    const int skipped = std::max(low_ - b, 0);
    if (at(skipped) < steady.size()) {
      const auto offsets = std::span(steady).subspan(at(skipped));
      closed_.resize(std::max(closed_.size(), at(b + skipped - low_) + offsets.size()));
      std::uint8_t* const target = closed_.data() + (b + skipped - low_);
      for (std::size_t index = 0; index < offsets.size(); ++index) target[index] |= offsets[index];
    }
    for (Reader& part : asked) {
      if (const std::int64_t a = part.a_at(b); a >= low_) mark(closed_, a - low_);
    }
    closed_.push_back(0);
    return low_ +
           static_cast<int>(static_cast<const std::uint8_t*>(std::memchr(closed_.data(), 0, closed_.size())) -
                            closed_.data());
  }

  Arms arms_;
  Part& part_;
  int least_a_;
  int end_ = std::numeric_limits<int>::max();  // From this b on, a cut of both arms and the fixed part wins.
  std::vector<const Part*> bitten_;            // One for each cell of the fixed part.
  std::vector<const Pattern*> narrowed_;       // The fixed part under a first arm of 1, 2, ...
  Marks used_;                                 // By a: a bite in the second arm wins.
  int low_;                                    // The least a that is neither used nor too short.
  Marks closed_;
  std::optional<Round> round_;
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

FixedParts parts_of_board(Arms arms, const Rows& fixed) {
  const auto shapes = std::make_shared<const std::vector<Rows>>(parts_within(fixed));
  const auto relatives_of = [arms, shapes, ranking = Ranking(fixed)](std::size_t part) {
    const Rows& shape = (*shapes)[part];
    const int b = least_b(arms, shape);
    const Member least{.arms = arms, .fixed = shape, .a = least_a(arms, shape, b), .b = b};
    const auto after = [&](Bite bite) {
      return static_cast<std::size_t>(ranking.rank(least.after(bite).fixed));
    };
    Relatives relatives{.least_a = static_cast<int>(least.a), .least_b = b};
    for (const Bite cell : least.fixed_cells()) relatives.bitten.push_back(after(cell));
    for (int cut = 1; cut < least.a; ++cut) relatives.after_cut_a.push_back(after(Member::cut_a(cut)));
    for (int cut = shortest_cut_b(arms); cut < b; ++cut)
      relatives.after_cut_b.push_back(after(least.cut_b(cut)));
    return relatives;
  };
  return {.arms = arms, .count = shapes->size(), .relatives_of = relatives_of};
}

Findings find_patterns(const FixedParts& fixed, int last_b, const Budget& budget, const std::string& task) {
  constexpr double kBytesPerValue = 12;
  constexpr int kLead = 64;
  std::vector<Part> parts(fixed.count);
  std::vector<std::unique_ptr<Search>> searches(fixed.count);
  Ticker ticker(budget, task);
  // All parts go on in rounds, so that the last has values even where a smaller one never settles.
  // Those that can settle go further, since the others wait for them.
  const auto advance_all = [&](int horizon, int lead) {
    double values = 0;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      ticker.set_fraction(static_cast<double>(index) / static_cast<double>(parts.size()));
      Part& part = parts[index];
      if (!part.is_settled) {
        if (!searches[index])
          searches[index] = std::make_unique<Search>(fixed.arms, fixed.relatives_of(index), part, parts);
        searches[index]->advance_to(searches[index]->can_settle() ? lead : horizon, ticker);
      }
      if (part.is_settled) searches[index].reset();
      values += static_cast<double>(part.pattern.before.size() + part.pattern.offsets.size());
      require_within("search", static_cast<std::uint64_t>(values * kBytesPerValue), budget.memory_bytes());
    }
  };

  Findings findings;
  try {
    const Relatives last = fixed.relatives_of(fixed.count - 1);
    const int first_b =
        fixed.arms == Arms::kTwoRows ? std::max(last.least_b, last.least_a - 1) : last.least_b;
    for (std::int64_t reach = 64;; reach *= 2) {
      const auto horizon = static_cast<int>(std::min<std::int64_t>(first_b + reach, last_b));
      advance_all(horizon, static_cast<int>(std::min<std::int64_t>(first_b + (kLead * reach), last_b)));
      if (std::ranges::all_of(parts, &Part::is_settled)) break;
      if (horizon == last_b)
        throw LimitError(worded("the search ends at a second arm of {} ({--up-to})", last_b));
    }
    for (Part& part : parts) findings.patterns.push_back(std::move(part.pattern));
  } catch (const LimitError& limit) {
    findings = {.values = std::move(parts.back().pattern), .stopped_by = limit.message()};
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
