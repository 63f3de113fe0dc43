// Any finite poset. The work cannot be foreseen, so it is never refused, and stops at a limit.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "chomp/error.hpp"
#include "engines/all.hpp"
#include "engines/poset/poset_search.hpp"
#include "planner/costs.hpp"
#include "runtime/quantities.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

class PosetAnalysis {
 public:
  PosetAnalysis(const Moves& request, const Budget& limits)
      : request_(request),
        limits_(limits),
        budget_(limits.for_search()),
        diagram_(*request.poset),
        whole_(diagram_.remains_of(*request.left)),
        search_(diagram_, request.labeller, [this](double bytes) { watch(bytes); }) {}

  GameAnalysis run() {
    GameAnalysis analysis;
    std::string method;
    try {
      find_grundy_values();
      method = method_so_far();
      analysis = GameAnalysis::of_moves(moves_);
      if (request_.value == Value::kLength) analysis = with_lengths(moves_);
    } catch (const LimitError& limit) {
      if (!analysis.outcome) analysis = what_is_found();
      if (!analysis.outcome) throw;
      analysis.unknown["length"] = limit.message();
    }
    ticker_.finish();
    analysis.method = method.empty() ? method_so_far() : method;
    return analysis;
  }

 private:
  /// Lengths are an extra, so without a time limit they get only so long.
  static constexpr double kSecondsForLengths = 3;
  static constexpr std::uint64_t kNoEnd = std::numeric_limits<std::uint64_t>::max();

  struct TurnIsOver : std::exception {};

  void watch(double bytes) {
    // In a larger poset one step can take milliseconds.
    constexpr std::size_t kFewElements = 64;
    constexpr unsigned kStepsBetweenLooks = 64;
    ticker_.tick();
    if (++steps_ > turn_end_) throw TurnIsOver();
    require_within("positions of the poset", static_cast<std::uint64_t>(bytes), memory_);
    if (diagram_.size() <= kFewElements && steps_ % kStepsBetweenLooks != 0) return;
    budget_.check();
    if (lengths_end_ && budget_.elapsed_seconds() > *lengths_end_)
      throw LimitError(
          worded("lengths need every position, not just its connected parts; {--time-limit} allows that"));
  }

  [[nodiscard]] std::string method_so_far() const {
    return search_.methods().empty() ? "sum of Grundy values"
                                     : fmt::format("{}", fmt::join(search_.methods(), ", "));
  }

  /// Calls visit(element, its part) in the order of the elements, until it returns false.
  template <typename Visit>
  void for_each_move(const Remains& remains, Visit visit) const {
    const std::vector<Remains> parts = diagram_.parts_of(remains);
    for (const Element element : elements_of(remains)) {
      const auto holds_it = [&](const Remains& part) {
        return ((part[element / 8] >> (element % 8)) & 1) != 0;
      };
      if (!visit(element, *std::ranges::find_if(parts, holds_it))) return;
    }
  }

  template <typename Work>
  void take_turn(std::uint64_t steps, const Work& work) {
    turn_end_ = steps_ + steps;
    try {
      work();
    } catch (const TurnIsOver&) {  // NOLINT(bugprone-empty-catch): the search keeps what it has found
    }
    turn_end_ = kNoEnd;
  }

  /// One value may take a few steps and the next take for ever. So they get turns, which grow longer.
  void find_grundy_values() {
    constexpr std::uint64_t kFirstTurn = 1 << 16;
    constexpr std::uint64_t kGrowth = 4;
    for (const Element element : elements_of(whole_)) moves_.push_back({.cell = {element}});
    std::size_t open = moves_.size();
    for (std::uint64_t turn = kFirstTurn; !grundy_ || open > 0; turn *= kGrowth) {
      if (!grundy_) take_turn(turn, [&] { grundy_ = search_.grundy(whole_); });
      const std::size_t shares = open;
      for_each_move(whole_, [&, next = moves_.data()](Element element, const Remains& part) mutable {
        GameMove& move = *next++;
        if (move.grundy) return true;
        take_turn(turn / shares, [&] {
          move = move_by_grundy({element}, grundy_after(element, part));
          ticker_.set_fraction(1 - (static_cast<double>(--open) / static_cast<double>(moves_.size())));
        });
        return true;
      });
    }
  }

  std::int64_t grundy_after(Element element, const Remains& part) {
    if (!grundy_) return search_.grundy(diagram_.after(whole_, element));
    return *grundy_ ^ search_.grundy(part) ^ search_.grundy(diagram_.after(part, element));
  }

  [[nodiscard]] GameAnalysis what_is_found() const {
    GameAnalysis analysis{.winning_moves_complete = grundy_ == 0, .grundy = grundy_};
    std::vector<GameMove> wins = moves_;
    std::erase_if(wins, [](const GameMove& move) { return move.grundy != 0; });
    if (grundy_ || !wins.empty()) analysis.outcome = grundy_ == 0 ? Outcome::kP : Outcome::kN;
    if (grundy_ == 0 || !wins.empty()) analysis.winning_moves = std::move(wins);
    return analysis;
  }

  PosetSearch::Kinds kinds_after(const PosetSearch::Kinds& kinds, const Remains& part, Element element) {
    return PosetSearch::replaced(kinds, search_.kinds_of(part).front(),
                                 search_.kinds_of(diagram_.after(part, element)));
  }

  GameAnalysis with_lengths(std::vector<GameMove> moves) {
    if (!limits_.time_limit()) lengths_end_ = budget_.elapsed_seconds() + kSecondsForLengths;
    PosetSearch::Kinds kinds = search_.kinds_of(whole_);
    for_each_move(whole_, [&, move = moves.data()](Element element, const Remains& part) mutable {
      (move++)->length = search_.length(kinds_after(kinds, part, element));
      return true;
    });
    GameAnalysis analysis = GameAnalysis::of_moves(std::move(moves));
    std::vector<Cell>& line = analysis.line.emplace();
    for (Remains left = whole_; !kinds.empty();) {
      const int wanted = search_.length(kinds) - 1;
      for_each_move(Remains(left), [&](Element element, const Remains& part) {
        PosetSearch::Kinds next = kinds_after(kinds, part, element);
        if (search_.is_lost(next) != (wanted % 2 == 0) || search_.length(next) != wanted) return true;
        line.push_back({element});
        left = diagram_.after(left, element);
        kinds = std::move(next);
        return false;
      });
    }
    return analysis;
  }

  const Moves& request_;
  const Budget& limits_;
  Budget budget_;
  std::uint64_t memory_ = budget_.memory_bytes();
  Ticker ticker_{budget_, "the poset"};
  std::uint64_t steps_ = 0;
  std::uint64_t turn_end_ = kNoEnd;
  std::optional<double> lengths_end_;
  Diagram diagram_;
  Remains whole_;
  PosetSearch search_;
  Computed<std::int64_t> grundy_;
  std::vector<GameMove> moves_;  // Until one has its Grundy value, its outcome means nothing.
};

Offer<GameAnalysis> moves_of_poset(const Moves& request, const Terms& terms) {
  constexpr double kBytesEach = 400;
  if (request.poset == nullptr) return {};
  const double most = std::exp2(static_cast<double>(std::ranges::count(*request.left, true)));
  return {{.plan = {.estimate = {.method =
                                     "search up to symmetry, which stops at a limit; these are upper bounds",
                                 .positions = most,
                                 .memory_bytes = most * kBytesEach,
                                 .seconds = most * cost::poset::kPosition},
                    .work = Work::kAlone},
           .run = [&request, &budget = terms.budget] { return PosetAnalysis(request, budget).run(); }}};
}

}  // namespace

Engine poset_search() { return {.moves = moves_of_poset}; }

}  // namespace chomp
