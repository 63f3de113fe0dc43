#include "teach/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "read/notation.hpp"
#include "rules/geometry.hpp"

namespace chomp {
namespace {

/// "2a+5", "a" or "b-4".
std::string linear(std::int64_t factor, char variable, std::int64_t constant) {
  return fmt::format("{}{}{}", factor == 1 ? "" : std::to_string(factor), variable,
                     constant == 0 ? "" : fmt::format("{:+}", constant));
}

/// The rows of a member whose arms are a and factor * variable + constant.
std::string rows_text(const Family& family, const std::string& a, std::int64_t factor, char variable,
                      std::int64_t constant) {
  const bool is_core = family.arms == Arms::kRowAndColumn;
  std::vector<std::string> rows{a};
  if (!is_core) rows.push_back(linear(factor, variable, constant));
  for (const int length : family.fixed) rows.push_back(std::to_string(length + (is_core ? 1 : 0)));
  if (is_core) {
    const std::string ones = linear(factor, variable, constant - family.pattern.first_b);
    rows.push_back(ones.size() == 1 ? "1^" + ones : "1^(" + ones + ")");
  }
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

}  // namespace

std::vector<std::string> formulas(const Family& family) {
  constexpr std::int64_t kMostFormulas = 12;
  const Pattern& pattern = family.pattern;
  const std::int64_t period = std::ssize(pattern.offsets);
  std::vector<std::string> all;
  for (std::int64_t b = pattern.start(); period <= kMostFormulas && b < pattern.start() + period; ++b)
    all.push_back(rows_text(family, linear(period, 'a', pattern.a_at(b)), period, 'a', b));
  return all;
}

std::string general_form(const Family& family) { return rows_text(family, "a", 1, 'b', 0); }

std::string family_name(const Family& family, bool turned) {
  const std::string_view way = turned ? ", as columns" : "";
  if (family.fixed.empty() && family.arms == Arms::kRowAndColumn) return "an L with equal arms";
  if (family.fixed.empty())
    return turned ? "two columns, the first one longer" : "two rows, the first one longer";
  if (family.pattern.offsets.size() <= 2)
    return fmt::format("the family {}{}", fmt::join(formulas(family), " and "), way);
  return fmt::format("the family {} of period {}{}", general_form(family), family.pattern.offsets.size(),
                     way);
}

std::string position_name(const Position& position) {
  return position.cells() == 1 ? "the poison alone" : position_text(position);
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
  if (!reply.position) return family_name(strategy.families().family(reply.fixed), turned);
  return position_name(turned ? reply.position->position().transposed() : reply.position->position());
}

std::string rule_text(const Rule& rule, Arms arms, bool turned) {
  const ArmNames names(arms, turned);
  const bool always = rule.when.modulus == 1;
  if (rule.kind == Rule::Kind::kLeaves) {
    const char length = rule.in_a ? 'x' : 'b';
    const int offset = rule.in_a ? -rule.reply.offset : rule.reply.offset;
    return fmt::format("if the bite leaves {} at {} ≥ {}{}, cut {} to {}", names.full(rule.in_a), length,
                       rule.number,
                       always ? "" : fmt::format(", with {} {}", length, remainders_text(rule.when)),
                       names.brief(!rule.in_a), linear(1, length, offset));
  }
  std::vector<Bite> bites = rule.bites;
  for (Bite& bite : bites) bite = turned ? transposed(bite) : bite;
  std::ranges::sort(bites);
  const std::string what = rule.kind == Rule::Kind::kBites
                               ? "is " + bite_list(bites)
                               : fmt::format("takes just {} {} of {}", rule.number,
                                             rule.number == 1 ? "cell" : "cells", names.full(rule.in_a));
  return fmt::format(
      "if the bite {}{}, {}", what,
      always ? "" : fmt::format(", and {} was {}", names.full(false), remainders_text(rule.when)),
      answer_text(rule.reply, names, turned));
}

std::vector<Advice> advice_of(const Strategy& strategy, std::span<const Rule> rules, bool turned) {
  std::vector<Advice> advice;
  std::map<std::string, std::size_t> places;
  for (const Rule& rule : rules) {
    const auto [place, is_new] = places.try_emplace(target_name(strategy, rule.reply, turned), advice.size());
    if (is_new) advice.push_back({.returns_to = place->first});
    advice[place->second].cases.push_back(rule_text(rule, strategy.family().arms, turned));
  }
  return advice;
}

}  // namespace chomp
