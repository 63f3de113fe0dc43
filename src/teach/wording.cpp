#include "teach/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "read/notation.hpp"
#include "rules/geometry.hpp"
#include "rules/known_losses.hpp"

namespace chomp {
namespace {

/// "2a+5" or "a".
std::string linear(std::int64_t factor, std::int64_t constant) {
  return fmt::format("{}a{}", factor == 1 ? "" : std::to_string(factor),
                     constant == 0 ? "" : fmt::format("{:+}", constant));
}

/// `second` is the second row, or with a core the number of rows of one cell.
std::string rows_text(const Family& family, const std::string& first, const std::string& second) {
  const bool is_core = family.arms == Arms::kRowAndColumn;
  std::vector<std::string> rows{first};
  if (!is_core) rows.push_back(second);
  for (const int length : family.fixed) rows.push_back(std::to_string(length + (is_core ? 1 : 0)));
  if (is_core) rows.push_back(second.size() == 1 ? "1^" + second : "1^(" + second + ")");
  return fmt::format("[{}]", fmt::join(rows, ", "));
}

std::string joined_by_or(std::vector<std::string> items) {
  const std::string last = std::move(items.back());
  items.pop_back();
  return items.empty() ? last : fmt::format("{} or {}", fmt::join(items, ", "), last);
}

/// "even", or "1 or 3 modulo 4".
std::string remainders_text(const Remainders& remainders) {
  if (remainders.modulus == 2) return remainders.values.front() == 0 ? "even" : "odd";
  std::vector<std::string> values;
  values.reserve(remainders.values.size());
  for (const int value : remainders.values) values.push_back(std::to_string(value));
  return fmt::format("{} modulo {}", joined_by_or(std::move(values)), remainders.modulus);
}

class ArmNames {
 public:
  ArmNames(Arms arms, bool turned) : arms_(arms), turned_(turned) {}

  [[nodiscard]] std::string full(bool is_a) const {
    const bool is_row = (is_a || arms_ == Arms::kTwoRows) != turned_;
    return fmt::format("the {} {}", !is_a && arms_ == Arms::kTwoRows ? "second" : "first",
                       is_row ? "row" : "column");
  }
  /// Once the other arm has been named.
  [[nodiscard]] std::string brief(bool is_a) const {
    if (arms_ != Arms::kTwoRows) return full(is_a);
    return is_a ? "the first" : "the second";
  }

 private:
  Arms arms_;
  bool turned_;
};

std::string answer_text(const ReplyRule& reply, const ArmNames& names, bool turned) {
  if (reply.form == ReplyRule::Form::kBite)
    return "bite " + bite_name(turned ? transposed(reply.bite) : reply.bite);
  const bool cuts_a = reply.form == ReplyRule::Form::kCutA;
  const int longer = cuts_a ? reply.offset : -reply.offset;
  const std::string by = longer == 0
                             ? "as long as"
                             : fmt::format("{} {} than", std::abs(longer), longer > 0 ? "longer" : "shorter");
  return fmt::format("make {} {} {}", names.full(cuts_a), by, names.brief(!cuts_a));
}

std::string cells_text(int cells) { return fmt::format("{} {}", cells, cells == 1 ? "cell" : "cells"); }

std::string long_arm_condition(const Rule& rule, Arms arms, const ArmNames& names) {
  std::vector<std::string> lengths;
  if (rule.number > (rule.in_a ? 1 : shortest_cut_b(arms)))
    lengths.push_back(fmt::format("at least {}", rule.number));
  if (rule.when.modulus > 1) lengths.push_back(remainders_text(rule.when));
  std::string text = "is in " + names.full(rule.in_a);
  if (rule.spared > 0)
    text +=
        fmt::format("{} takes more than {} of it", lengths.empty() ? " and" : ",", cells_text(rule.spared));
  return lengths.empty() ? text
                         : fmt::format("{} and leaves its length {}", text, fmt::join(lengths, " and "));
}

std::string other_condition(const Rule& rule, const ArmNames& names, bool turned) {
  std::vector<Bite> bites = rule.bites;
  for (Bite& bite : bites) bite = turned ? transposed(bite) : bite;
  std::ranges::sort(bites);
  std::string text =
      rule.kind == Rule::Kind::kBites
          ? "is " + bite_list(bites)
          : fmt::format("is in {} and takes just {} of it", names.full(rule.in_a), cells_text(rule.number));
  if (rule.when.modulus > 1)
    text += fmt::format(", and {} was {}", names.full(false), remainders_text(rule.when));
  return text;
}

}  // namespace

std::vector<std::string> formulas(const Family& family) {
  constexpr std::int64_t kMostFormulas = 12;
  const Pattern& pattern = family.pattern;
  const std::int64_t period = std::ssize(pattern.offsets);
  const int in_core = family.arms == Arms::kRowAndColumn ? pattern.first_b : 0;
  std::vector<std::string> all;
  for (std::int64_t b = pattern.start(); period <= kMostFormulas && b < pattern.start() + period; ++b)
    all.push_back(rows_text(family, linear(period, pattern.a_at(b)), linear(period, b - in_core)));
  return all;
}

std::string general_form(const Family& family) { return rows_text(family, "*", "*"); }

std::string arm_name(Arms arms, bool is_first) { return ArmNames(arms, false).full(is_first); }

std::string family_name(const Family& family, bool turned) {
  const std::string_view way = turned ? ", as columns" : "";
  if (family.fixed.empty()) {
    const Position example = classic_examples()[family.arms == Arms::kRowAndColumn ? 0 : 1];
    return words_for_loss(turned ? example.transposed() : example).name;
  }
  if (family.pattern.offsets.size() <= 2)
    return fmt::format("the family {}{}", fmt::join(formulas(family), " and "), way);
  return fmt::format("the family {} of period {}{}", general_form(family), family.pattern.offsets.size(),
                     way);
}

std::optional<LossWords> classic_words(const Family& family) {
  const auto [ell, two_rows, three_rows] = classic_examples();
  const bool is_core = family.arms == Arms::kRowAndColumn;
  if (family.fixed.empty()) return words_for_loss(is_core ? ell : two_rows);
  if (is_core || family.fixed != Rows{2}) return std::nullopt;
  return words_for_loss(three_rows);
}

std::string position_name(const Position& position) {
  return in_classic_family(position) ? words_for_loss(position).name : position_text(position);
}

std::string bite_name(Bite bite) { return fmt::format("({},{})", bite.row, bite.column); }

std::string bite_list(std::span<const Bite> bites) {
  std::vector<std::string> runs;
  while (!bites.empty()) {
    const auto run_along = [&](Bite step) {
      std::size_t size = 1;
      while (size < bites.size() && bites[size] == Bite{.row = bites[size - 1].row + step.row,
                                                        .column = bites[size - 1].column + step.column})
        ++size;
      return size;
    };
    std::size_t size = std::max(run_along({.row = 0, .column = 1}), run_along({.row = 1, .column = 0}));
    if (size < 3) size = 1;
    runs.push_back(bite_name(bites.front()) + (size > 1 ? " to " + bite_name(bites[size - 1]) : ""));
    bites = bites.subspan(size);
  }
  return joined_by_or(std::move(runs));
}

std::string target_name(const Strategy& strategy, const ReplyRule& reply, bool turned) {
  if (!reply.position) {
    return family_name(strategy.families().family(reply.fixed), turned) +
           (reply.fixed.empty() ? ", or only the poison" : "");
  }
  return position_name(turned ? reply.position->position().transposed() : reply.position->position());
}

std::string rule_text(const Rule& rule, Arms arms, bool turned) {
  const ArmNames names(arms, turned);
  const std::string condition = rule.kind == Rule::Kind::kLeaves ? long_arm_condition(rule, arms, names)
                                                                 : other_condition(rule, names, turned);
  return fmt::format("if the bite {}, {}", condition, answer_text(rule.reply, names, turned));
}

std::string mutual_text(Bite one, Bite other) {
  return fmt::format("{} and {} answer each other", bite_name(std::min(one, other)),
                     bite_name(std::max(one, other)));
}

std::vector<Advice> advice_of(const Strategy& strategy, std::span<const Rule> rules, bool turned) {
  const auto is_single = [](const Rule& rule) {
    return rule.kind == Rule::Kind::kBites && rule.bites.size() == 1 && rule.when.modulus == 1 &&
           rule.reply.form == ReplyRule::Form::kBite;
  };
  std::map<std::pair<Bite, Bite>, const Rule*> singles;
  for (const Rule& rule : rules) {
    if (is_single(rule)) singles[{rule.bites.front(), rule.reply.bite}] = &rule;
  }
  const auto orient = [turned](Bite bite) { return turned ? transposed(bite) : bite; };
  std::vector<Advice> advice;
  std::map<std::string, std::size_t> places;
  for (const Rule& rule : rules) {
    const auto twin = is_single(rule) ? singles.find({rule.reply.bite, rule.bites.front()}) : singles.end();
    if (twin != singles.end() && twin->second < &rule) continue;
    const auto [place, is_new] = places.try_emplace(target_name(strategy, rule.reply, turned), advice.size());
    if (is_new) advice.push_back({.returns_to = place->first});
    advice[place->second].cases.push_back(
        twin == singles.end() ? rule_text(rule, strategy.family().arms, turned)
                              : mutual_text(orient(rule.bites.front()), orient(rule.reply.bite)));
  }
  return advice;
}

}  // namespace chomp
