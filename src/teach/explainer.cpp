#include "teach/explainer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "read/notation.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

/// A position that can be answered bite by bite is worth no longer a search for its family.
constexpr double kShortSearchSeconds = 0.5;
constexpr const char* kStrategyStealing =
    "Every rectangle is a win, by strategy stealing. Suppose that eating just the far corner loses: then "
    "your "
    "opponent has a winning reply. But every bite takes that corner with it, so you could have played their "
    "reply "
    "first, and won with it yourself. The argument names no move";

std::string leaves_text(const std::string& name) { return "it leaves " + name; }

/// The rules as they stand for one member.
std::vector<Rule> rules_for(const Strategy& strategy, const Member& member) {
  std::vector<Rule> rules;
  for (const Rule& general : strategy.rules()) {
    Rule rule = general;
    const std::int64_t arm = rule.in_a ? member.a : member.b;
    if (rule.kind == Rule::Kind::kLeaves) {
      if (rule.number < arm) rules.push_back(std::move(rule));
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
                                                const Position& position, const Budget& budget) {
  std::vector<LossExplanation::Answer> answers;
  std::map<const Rule*, std::string> reasons;
  for (const Bite bite : legal_bites(position)) {
    budget.check();
    const Rule* rule = strategy.rule_for(view.member, view.orient(bite));
    const auto [reason, is_new] = reasons.try_emplace(rule);
    if (is_new) reason->second = leaves_text(target_name(strategy, rule->reply, view.turned));
    answers.push_back({.bite = bite,
                       .reply = view.orient(rule->reply.bite_for(view.member.after(view.orient(bite)))),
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
      replies.push_back({.bite = bite, .reply = reply, .reason = leaves_text(name)});
      for (auto [entry, end] = routes_of_bite.equal_range(bite); entry != end; ++entry)
        entry->second->second.erase(bite);
    }
    Advice& advice = rules.emplace_back(Advice{.returns_to = name});
    for (const auto& [reply, bites] : bites_of_reply)
      advice.cases.push_back(fmt::format("if the bite is {}, bite {}", bite_list(bites), bite_name(reply)));
  }
  std::ranges::sort(replies, {}, &LossExplanation::Answer::bite);
}

class Explainer {
 public:
  Explainer(Solver& solver, bool all_replies, const Budget& budget)
      : solver_(solver), all_replies_(all_replies), budget_(budget) {}

  Explanation explain(const Position& position, Search search);

 private:
  struct Membership {
    MemberView view;
    std::shared_ptr<const FamilySet> families;
  };

  /// In the repeating part of a family with at most so many fixed cells.
  std::optional<Membership> membership(const Position& loss, std::int64_t most_fixed);
  /// Of its family, if that is small enough to know by heart.
  std::string name_of_loss(const Position& loss);
  LossExplanation explain_loss(const Position& position);
  std::vector<Bite> replies_to(const Position& loss, Bite bite);
  void answer_one_by_one(LossExplanation& loss);
  [[nodiscard]] std::string why_no_replies(const Position& position) const;

  Solver& solver_;
  bool all_replies_;
  const Budget& budget_;
};

std::optional<Explainer::Membership> Explainer::membership(const Position& loss, std::int64_t most_fixed) {
  const double seconds =
      loss.cells() <= kMostCellsListed ? kShortSearchSeconds : budget_.seconds_left(kDefaultSeconds);
  for (MemberView& view : member_views(loss, most_fixed)) {
    auto families = solver_.cache().proofs().prove(view.member, seconds, budget_);
    if (families && families->pattern(view.member.fixed).repeats_at(view.member.b))
      return Membership{.view = std::move(view), .families = std::move(families)};
  }
  return std::nullopt;
}

std::string Explainer::name_of_loss(const Position& loss) {
  const auto found = loss.cells() > 1 ? membership(loss, kMostCellsByHeart) : std::nullopt;
  return found ? family_name(found->families->family(found->view.member.fixed), found->view.turned)
               : position_name(loss);
}

std::string Explainer::why_no_replies(const Position& position) const {
  constexpr double kBytesPerReply = 600;
  if (position.cells() <= kMostCellsListed) return "";
  if (!all_replies_) return "the board has more than 10,000 cells; --all-moves lists the replies";
  const auto cells = static_cast<double>(position.cells());
  return budget_.refusal("the list of replies", {.positions = cells, .memory_bytes = cells * kBytesPerReply})
      .value_or("");
}

std::vector<Bite> Explainer::replies_to(const Position& loss, Bite bite) {
  for (const MemberView& view : member_views(loss)) {
    const auto families = solver_.cache().proofs().find(view.member);
    if (!families) continue;
    std::vector<Bite> replies = families->winning_bites(view.member.after(view.orient(bite)));
    for (Bite& reply : replies) reply = view.orient(reply);
    return replies;
  }
  const GameAnalysis analysis = analyze(solver_, loss.after(bite), Wanted::outcomes(), budget_);
  if (!analysis.winning_moves) throw LimitError(analysis.unknown.at("winning_moves"));
  return analysis.winning_bites();
}

void Explainer::answer_one_by_one(LossExplanation& loss) {
  Routes routes;
  solver_.expect([&] { analyze(solver_, loss.position, Wanted::outcomes(), budget_); });
  const double deadline = budget_.elapsed_seconds() + kDefaultSeconds;
  for (const Bite bite : legal_bites(loss.position)) {
    budget_.check();
    if (!budget_.time_limit() && budget_.elapsed_seconds() > deadline)
      throw LimitError("they take over a minute; --time-limit allows that");
    const Position bitten = loss.position.after(bite);
    for (const Bite reply : replies_to(loss.position, bite))
      routes[name_of_loss(bitten.after(reply))].emplace(bite, reply);
  }
  choose_routes(std::move(routes), loss);
}

LossExplanation Explainer::explain_loss(const Position& position) {
  LossExplanation loss{.position = position, .reason = "Every bite from it has a winning reply."};
  if (position.cells() == 1) {
    loss.reason = "Only the poison is left, so there is no bite to take.";
    choose_routes({}, loss);
    return loss;
  }
  std::string why_not = why_no_replies(position);
  const auto found = membership(position, kMaxFixedCells);
  if (!found) loss.unknown["family"] = "it is in the repeating part of no family that a short search proves";
  try {
    if (found) {
      const auto& [member, turned] = found->view;
      const Family family = found->families->family(member.fixed);
      loss.family = family_name(family, turned);
      const std::string idea = classic_idea(family, turned);
      loss.reason = idea.empty() ? fmt::format("It belongs to {}, which is proved to be lost at every size.",
                                               *loss.family)
                                 : idea;
      if (const Strategy strategy(found->families, member.fixed, budget_); strategy.misses(member).empty()) {
        const std::vector<Rule> rules = rules_for(strategy, member);
        loss.rules = advice_of(strategy, rules, turned);
        loss.has_overruling = std::ranges::count(rules, Rule::Kind::kTakes, &Rule::kind) > 0;
        if (why_not.empty()) loss.replies = answers_by(strategy, found->view, position, budget_);
      }
    }
  } catch (const LimitError& limit) {
    loss.unknown["rules"] = limit.what();
  }
  try {
    if (!loss.rules && why_not.empty()) answer_one_by_one(loss);
  } catch (const LimitError& limit) {
    why_not = limit.what();
  }
  if (!loss.replies) loss.unknown["replies"] = why_not.empty() ? loss.unknown["rules"] : why_not;
  if (loss.rules) {
    loss.unknown.erase("rules");
  } else {
    loss.unknown.try_emplace("rules", why_not);
  }
  return loss;
}

Explanation Explainer::explain(const Position& position, Search search) {
  // A dry run cannot know which loss is to be explained, so it counts half a search for its family, unless
  // the board is tiny.
  constexpr std::int64_t kTinyCells = 32;
  if (position.cells() > kTinyCells) solver_.note_seconds(kShortSearchSeconds / 2);
  Wanted wanted = Wanted::outcomes();
  wanted.search = search;
  Explanation explanation{.analysis = analyze(solver_, position, wanted, budget_)};
  const GameAnalysis& analysis = explanation.analysis;
  if (!analysis.outcome) return explanation;
  if (analysis.outcome == Outcome::kP) {
    explanation.loss = explain_loss(position);
    explanation.reason = explanation.loss->reason;
    return explanation;
  }
  if (!analysis.winning_moves) {
    explanation.reason = fmt::format("{}.", kStrategyStealing);
    return explanation;
  }
  const auto difficulty = [&](Bite bite) {
    const Position left = position.after(bite);
    return std::tuple(!in_classic_family(left), !membership(left, kMostCellsByHeart), left.cells());
  };
  const Bite bite = std::ranges::min(analysis.winning_bites(), {}, difficulty);
  explanation.bite = bite;
  const LossExplanation& loss = explanation.loss.emplace(explain_loss(position.after(bite)));
  explanation.reason = fmt::format("Bite {}. That leaves {}, which is lost for your opponent. {}",
                                   bite_name(bite), position_name(loss.position), loss.reason);
  if (is_rectangle(position) && std::min(position.rows(), position.cols()) > 1)
    explanation.reason +=
        fmt::format("\n{}: the bite above comes from {}.", kStrategyStealing,
                    analysis.method.starts_with("closed form") ? "the shape of this board" : "a solve");
  return explanation;
}

}  // namespace

std::string classic_idea(const Family& family, bool turned) {
  const char* const line = turned ? "column" : "row";
  if (family.arms == Arms::kRowAndColumn) {
    if (!family.fixed.empty()) return "";
    return "The two arms are equally long, so mirror: whatever is taken from one arm, take the same from the "
           "other. "
           "The arms stay equal, until only the poison is left.";
  }
  if (family.fixed.empty()) {
    return fmt::format(
        "The first {0} is one longer than the second. Every bite spoils that step, and one bite in the other "
        "{0} restores it, "
        "until only the poison is left.",
        line);
  }
  if (family.fixed != Rows{2}) return "";
  return fmt::format(
      "This is [a,a-2,2]: keep the first {0} two longer than the second, beside a third {0} of 2, all the "
      "way down to [4,2,2]. "
      "A bite that breaks out of this shape lets you reach an L with equal arms, or two lines of which the "
      "first is one longer.",
      line);
}

Explanation explain(Solver& solver, const Position& position, bool all_replies, Search search,
                    const Budget& budget) {
  return Explainer(solver, all_replies, budget).explain(position, search);
}

}  // namespace chomp
