// An engine as the planner sees it. Each has its offers in its own folder.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>

#include "planner/plan.hpp"
#include "planner/requests.hpp"
#include "planner/solve_cache.hpp"

namespace chomp {

/// A solve of this many positions takes some hundredths of a second, so it is always worth keeping.
inline constexpr double kCheapPositions = 2e7;

/// What an engine needs to make an offer. The request, the budget and the cache outlive the offer.
struct Terms {
  const Budget& budget;
  SolveCache& cache;
  /// The cost of the best offer so far. An engine that is sure to be slower need not work out its own.
  double seconds_to_beat = std::numeric_limits<double>::infinity();
};

template <typename Answer>
struct Offered {
  Plan plan;
  /// Throws LimitError if the work outgrows the budget after all.
  std::function<Answer()> run;
  /// Says that it will be run, so that one solve can cover it together with others.
  std::function<void()> announce;
};

/// Nothing if the engine cannot take the request. It offers even a plan that the budget refuses.
template <typename Answer>
using Offer = std::optional<Offered<Answer>>;

/// The same offer, with finish(answer) as its answer.
template <typename Answer, typename Finish>
Offer<std::invoke_result_t<Finish, Answer>> then(Offer<Answer> offer, Finish finish) {
  if (!offer) return {};
  return {{.plan = std::move(offer->plan),
           .run = [run = std::move(offer->run), finish = std::move(finish)] { return finish(run()); },
           .announce = std::move(offer->announce)}};
}

/// The offer of a stream that is solved as it passes.
inline Offer<Streamer> streaming(Plan plan, Streamer streamer) {
  return {{.plan = std::move(plan), .run = [streamer = std::move(streamer)] { return streamer; }}};
}

/// Those of a solve in the cache are valid until the solver runs its next plan.
using SharedLookUps = std::shared_ptr<const LookUps>;
inline SharedLookUps shared(LookUps look_ups) { return std::make_shared<const LookUps>(std::move(look_ups)); }
inline SharedLookUps borrowed(const LookUps& kept) { return {SharedLookUps(), &kept}; }

/// It has a function for each kind of request that it takes, and holds no state.
struct Engine {
  Offer<SharedLookUps> (*values)(const Values&, const Terms&) = nullptr;
  Offer<Streamer> (*stream)(const Stream&, const Terms&) = nullptr;
  Offer<GameAnalysis> (*moves)(const Moves&, const Terms&) = nullptr;
  Offer<FamilyResult> (*prove)(const Prove&, const Terms&) = nullptr;
  bool keeps_checkpoints = false;

  [[nodiscard]] Offer<SharedLookUps> offer(const Values& request, const Terms& terms) const {
    return values != nullptr && (keeps_checkpoints || !request.checkpoint) ? values(request, terms)
                                                                           : std::nullopt;
  }
  [[nodiscard]] Offer<Streamer> offer(const Stream& request, const Terms& terms) const {
    return stream != nullptr ? stream(request, terms) : std::nullopt;
  }
  [[nodiscard]] Offer<GameAnalysis> offer(const Moves& request, const Terms& terms) const {
    return moves != nullptr ? moves(request, terms) : std::nullopt;
  }
  [[nodiscard]] Offer<FamilyResult> offer(const Prove& request, const Terms& terms) const {
    return prove != nullptr ? prove(request, terms) : std::nullopt;
  }
  /// A question may have several requests, in order of preference. It then puts them to the engine itself.
  template <std::invocable<const Engine&, const Terms&> Requests>
  [[nodiscard]] auto offer(const Requests& requests, const Terms& terms) const {
    return requests(*this, terms);
  }
};

/// In the order in which the planner asks them. engines/all.cpp has the list.
std::span<const Engine> all_engines();

}  // namespace chomp
