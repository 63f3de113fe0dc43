#include "teach/explainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "chomp/error.hpp"
#include "engines/family/proof_cache.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"
#include "teach/lessons.hpp"

namespace chomp {
namespace {

/// A position that can be answered bite by bite is worth no longer a search for its family.
constexpr double kShortSearchSeconds = 0.5;

/// Whether it can be drawn, and its book is made at once.
bool follows_book(const Position& position) {
  constexpr double kMostPositions = 2e7;
  return std::max(position.rows(), position.cols()) <= kLongestSideSketched &&
         count_positions_below(position) <= kMostPositions;
}

/// The rules as they stand for one member.
std::vector<Rule> rules_for(const Strategy& strategy, const Member& member) {
  std::vector<Rule> rules;
  for (const Rule& general : strategy.rules()) {
    Rule rule = general;
    const std::int64_t arm = rule.in_a ? member.a : member.b;
    if (rule.kind == Rule::Kind::kLeaves) {
      if (rule.number + rule.spared < arm) rules.push_back(std::move(rule));
      continue;
    }
    if (rule.kind == Rule::Kind::kTakes)
      rule.bites = {rule.in_a ? Member::cut_a(arm - rule.number) : member.cut_b(arm - rule.number)};
    std::erase_if(rule.bites, [&](Bite bite) {
      return !member.allows(bite) || strategy.rule_for(member, bite) != &general;
    });
    rule.when = {};
    if (!rule.bites.empty()) rules.push_back(std::move(rule));
  }
  return rules;
}

std::vector<LossExplanation::Answer> answers_by(const Strategy& strategy, const MemberView& view,
                                                const Position& loss, const Budget& budget) {
  std::vector<LossExplanation::Answer> answers;
  std::map<const Rule*, std::string> reasons;
  for (const Bite bite : legal_bites(loss)) {
    budget.check();
    const Rule* rule = strategy.rule_for(view.member, view.orient(bite));
    const auto [reason, is_new] = reasons.try_emplace(rule);
    if (is_new) reason->second = leaves_text(target_name(strategy, rule->reply, view.turned));
    answers.push_back(
        {.bite = cell_of(bite),
         .reply = cell_of(view.orient(rule->reply.bite_for(view.member.after(view.orient(bite))))),
         .reason = reason->second});
  }
  return answers;
}

/// For each place that a reply can lead to: the reply to each bite that allows it.
using Routes = std::map<std::string, std::map<Bite, Bite>>;

/// The place that serves the most bites is taken first, so that the rules are few.
void choose_routes(Routes routes, LossExplanation& loss) {
  auto& rules = loss.rules.emplace();
  auto& replies = loss.replies.emplace();
  std::multimap<Bite, Routes::iterator> routes_of_bite;
  for (auto route = routes.begin(); route != routes.end(); ++route) {
    for (const auto& [bite, reply] : route->second) routes_of_bite.emplace(bite, route);
  }
  while (!routes.empty()) {
    const auto [name, answers] =
        *std::ranges::max_element(routes, {}, [](const auto& route) { return route.second.size(); });
    if (answers.empty()) break;
    std::map<Bite, std::vector<Bite>> bites_of_reply;
    for (const auto& [bite, reply] : answers) {
      bites_of_reply[reply].push_back(bite);
      replies.push_back({.bite = cell_of(bite), .reply = cell_of(reply), .reason = leaves_text(name)});
      for (auto [entry, end] = routes_of_bite.equal_range(bite); entry != end; ++entry)
        entry->second->second.erase(bite);
    }
    Advice& advice = rules.emplace_back(Advice{.returns_to = name});
    for (const auto& [reply, bites] : bites_of_reply) {
      const auto twin = bites_of_reply.find(bites.front());
      if (bites.size() > 1 || twin == bites_of_reply.end() || twin->second != std::vector{reply}) {
        advice.cases.push_back(fmt::format("if the bite is {}, bite {}", bite_list(bites), bite_name(reply)));
      } else if (reply < bites.front()) {
        advice.cases.push_back(mutual_text(reply, bites.front()));
      }
    }
  }
  std::ranges::sort(replies, {}, &LossExplanation::Answer::bite);
}

class Explainer {
 public:
  Explainer(Solver& solver, const ExplainOptions& options, const Budget& budget)
      : solver_(solver), options_(options), budget_(budget) {}

  Explanation explain(const Position& position) {
    Wanted wanted = Wanted::outcomes();
    wanted.search = options_.search;
    Explanation explanation{.analysis = analyze(solver_, position, wanted, budget_)};
    const GameAnalysis& analysis = explanation.analysis;
    if (analysis.outcome != Outcome::kP && !analysis.winning_moves) return explanation;
    std::optional<Bite> bite;
    std::vector<Lesson> lessons;
    try {
      if (follows_book(position)) {
        const bool knows_nothing = knows_the_same(*options_.known, Known());
        const Book book =
            make_book(solver_, position,
                      knows_nothing ? std::make_shared<const Known>(Known::families()) : options_.known,
                      Search::kNone, budget_);
        lessons = lessons_of(book, budget_);
        bite = book.opening;
      }
    } catch (const LimitError&) {
      lessons.clear();  // The limits leave no room for a book, and single replies may still fit.
    }
    if (!bite && analysis.outcome == Outcome::kN) bite = easiest_of(position, analysis.winning_bites());
    if (bite) explanation.bite = cell_of(*bite);
    explanation.loss = explain_loss(bite ? position.after(*bite) : position, lessons);
    return explanation;
  }

 private:
  struct Membership {
    MemberView view;
    std::shared_ptr<const FamilySet> families;
  };

  [[nodiscard]] bool knows(const Position& position) const { return is_known(*options_.known, position); }

  Bite easiest_of(const Position& position, const std::vector<Bite>& wins) {
    return std::ranges::min(wins, {}, [&](Bite bite) {
      const Position left = position.after(bite);
      return std::tuple(!knows(left), !in_classic_family(left), !membership(left, kMostCellsByHeart),
                        left.cells());
    });
  }

  /// Null unless one is kept, or is found within so many seconds.
  std::shared_ptr<const FamilySet> proof_of(const Member& member, double seconds) {
    const Prove request{.arms = member.arms, .fixed = member.fixed, .brief_seconds = seconds};
    const auto offer = solver_.choose(request, budget_);
    return offer && !offer->plan.estimate.refusal ? solver_.run(*offer, budget_).proof : nullptr;
  }

  /// In the repeating part of a family with at most so many fixed cells.
  std::optional<Membership> membership(const Position& loss, std::int64_t most_fixed) {
    const double seconds =
        loss.cells() <= kMostCellsListed ? kShortSearchSeconds : budget_.seconds_left(kDefaultSeconds);
    for (MemberView& view : member_views(loss, most_fixed)) {
      auto families = proof_of(view.member, seconds);
      if (families && families->pattern(view.member.fixed).repeats_at(view.member.b))
        return Membership{.view = std::move(view), .families = std::move(families)};
    }
    return std::nullopt;
  }

  /// Of its family, if that is known, or small enough to know by heart.
  std::string name_of_loss(const Position& loss) {
    std::int64_t most_fixed = kMostCellsByHeart;
    for (const auto& family : certified_families(*options_.known)) {
      if (family->has(loss))
        most_fixed =
            std::max<std::int64_t>(most_fixed, std::reduce(family->fixed.begin(), family->fixed.end()));
    }
    const auto found = !in_classic_family(loss) ? membership(loss, most_fixed) : std::nullopt;
    return found ? family_name(found->families->family(found->view.member.fixed), found->view.turned)
                 : position_name(loss);
  }

  [[nodiscard]] Message why_no_replies(const Position& position) const {
    constexpr double kBytesPerReply = 600;
    if (position.cells() <= kMostCellsListed) return "";
    if (!options_.all_replies)
      return worded("the board has more than 10,000 cells; {--all-moves} lists the replies");
    const auto cells = static_cast<double>(position.cells());
    return budget_
        .refusal("the list of replies", {.positions = cells, .memory_bytes = cells * kBytesPerReply})
        .value_or("");
  }

  std::vector<Bite> replies_to(const Position& loss, Bite bite) {
    for (const MemberView& view : member_views(loss)) {
      const auto families = proof_of(view.member, 0);
      if (!families) continue;
      std::vector<Bite> replies = families->winning_bites(view.member.after(view.orient(bite)));
      for (Bite& reply : replies) reply = view.orient(reply);
      return replies;
    }
    const GameAnalysis analysis = analyze(solver_, loss.after(bite), Wanted::outcomes(), budget_);
    if (!analysis.winning_moves) throw LimitError(analysis.unknown.at("winning_moves"));
    return analysis.winning_bites();
  }

  Routes routes_of(const Lesson& lesson) {
    Routes routes;
    for (const Lesson::Answer& answer : lesson.answers)
      routes[name_of_loss(lesson.position.after(answer.bite).after(answer.reply))].emplace(answer.bite,
                                                                                           answer.reply);
    return routes;
  }

  Routes routes_by_solving(const Position& loss) {
    Routes routes;
    announce_analysis(solver_, loss, Wanted::outcomes(), budget_);
    const ReplyDeadline deadline(budget_);
    for (const Bite bite : legal_bites(loss)) {
      deadline.check();
      const Position bitten = loss.after(bite);
      std::vector<Bite> replies = replies_to(loss, bite);
      const auto leaves_unknown = [&](Bite reply) { return !knows(bitten.after(reply)); };
      if (!std::ranges::all_of(replies, leaves_unknown)) std::erase_if(replies, leaves_unknown);
      for (const Bite reply : replies) routes[name_of_loss(bitten.after(reply))].emplace(bite, reply);
    }
    return routes;
  }

  /// It leaves a short member without rules, if those of its family fail for it.
  void answer_by_rules(const Position& position, const Membership& found, bool with_replies,
                       LossExplanation& loss) {
    const auto& [member, turned] = found.view;
    const Strategy strategy(found.families, member.fixed, budget_);
    if (!strategy.misses(member).empty()) return;
    loss.rules = advice_of(strategy, rules_for(strategy, member), turned);
    if (with_replies) loss.replies = answers_by(strategy, found.view, position, budget_);
  }

  void mark_known_rules(const Position& position, LossExplanation& loss) {
    if (!loss.replies || !loss.rules || knows_the_same(*options_.known, Known())) return;
    std::set<std::string> to_unknown;
    for (const auto& [bite, reply, reason] : *loss.replies) {
      budget_.check();
      if (!knows(position.after(bite_of(bite)).after(bite_of(reply)))) to_unknown.insert(reason);
    }
    for (Advice& advice : *loss.rules) advice.is_known = !to_unknown.contains(leaves_text(advice.returns_to));
  }

  /// The lessons are those of its book, if it has one.
  LossExplanation explain_loss(const Position& position, const std::vector<Lesson>& lessons) {
    LossExplanation loss;
    if (position.cells() == 1) {
      choose_routes({}, loss);
      return loss;
    }
    Message why_not = why_no_replies(position);
    const auto found = membership(position, kMaxFixedCells);
    if (found) {
      loss.family = family_name(found->families->family(found->view.member.fixed), found->view.turned);
    } else {
      loss.unknown["family"] = "it is in the repeating part of no family that a short search proves";
    }
    try {
      if (found && lessons.empty()) answer_by_rules(position, *found, why_not.empty(), loss);
    } catch (const LimitError& limit) {
      loss.unknown["rules"] = limit.message();
    }
    try {
      if (!loss.rules && why_not.empty())
        choose_routes(lessons.empty() ? routes_by_solving(position) : routes_of(lessons.back()), loss);
    } catch (const LimitError& limit) {
      why_not = limit.message();
    }
    mark_known_rules(position, loss);
    if (!loss.replies) loss.unknown["replies"] = why_not.empty() ? loss.unknown["rules"] : why_not;
    if (loss.rules) {
      loss.unknown.erase("rules");
    } else {
      loss.unknown.try_emplace("rules", why_not);
    }
    return loss;
  }

  Solver& solver_;
  const ExplainOptions& options_;
  const Budget& budget_;
};

}  // namespace

void ReplyDeadline::check() const {
  budget_.check();
  if (!budget_.time_limit() && budget_.elapsed_seconds() > end_)
    throw LimitError(worded("they take over a minute; {--time-limit} allows that"));
}

Plans plan_explanation(Solver& solver, const Position& position, const Budget& budget) {
  // It cannot know which loss is to be explained, so it counts half a search for its family, unless the board
  // is tiny.
  constexpr std::int64_t kTinyCells = 32;
  Plans plans = plan_analysis(solver, position, Wanted::outcomes(), budget);
  if (position.cells() > kTinyCells)
    plans.push_back(extra_work("search for a family", kShortSearchSeconds / 2));
  return plans;
}

Explanation explain(Solver& solver, const Position& position, const ExplainOptions& options,
                    const Budget& budget) {
  return Explainer(solver, options, budget).explain(position);
}

}  // namespace chomp
