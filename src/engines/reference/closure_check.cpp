#include "engines/reference/closure_check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <isl/ctx.h>
#include <isl/map.h>
#include <isl/options.h>
#include <isl/point.h>
#include <isl/set.h>
#include <isl/space.h>
#include <isl/val.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace chomp::reference {
namespace {

using Heights = std::vector<int>;
using LinearSet = ClosureClaim::Family;
constexpr int kInfinite = ClosureClaim::kInfinite;

struct NoProof : std::runtime_error {
  using std::runtime_error::runtime_error;
};

bool is_lower(int height, int other) { return height != kInfinite && (other == kInfinite || height < other); }

std::string heights_text(const Heights& heights) {
  std::vector<std::string> words;
  for (const int height : heights) words.push_back(height == kInfinite ? "w" : std::to_string(height));
  return fmt::format("[{}]", fmt::join(words, ","));
}

/// A height as a term of isl, or nothing for an infinite one.
using Terms = std::vector<std::optional<std::string>>;

/// In the numbers k0, k1, ... of its steps.
Terms terms_of(const LinearSet& family) {
  Terms terms(family.base.size());
  for (std::size_t stack = 0; stack < terms.size(); ++stack) {
    if (family.base[stack] == kInfinite) continue;
    std::string term = std::to_string(family.base[stack]);
    for (std::size_t step = 0; step < family.steps.size(); ++step)
      term += fmt::format(" + {}k{}", family.steps[step][stack], step);
    terms[stack] = term;
  }
  return terms;
}

/// The unknowns u0, u1, ... on the stacks that are finite here.
Terms unknowns_like(const Heights& heights, char letter = 'u') {
  Terms terms(heights.size());
  for (std::size_t stack = 0; stack < terms.size(); ++stack) {
    if (heights[stack] != kInfinite) terms[stack] = fmt::format("{}{}", letter, stack);
  }
  return terms;
}

/// Within a set, an infinite height is -1.
std::string tuple_of(const Heights& like, char letter = 'u') {
  std::vector<std::string> all;
  for (const std::optional<std::string>& term : unknowns_like(like, letter))
    all.push_back(term.value_or("-1"));
  return fmt::format("[{}]", fmt::join(all, ","));
}

/// Such a position is always won.
bool has_one_line(const Heights& heights) { return std::ranges::count(heights, kInfinite) == 1; }

template <auto kFree>
struct Freeing {
  void operator()(auto* object) const { kFree(object); }
};
template <typename Object, auto kFree>
using Owned = std::unique_ptr<Object, Freeing<kFree>>;
using IslSet = Owned<isl_set, isl_set_free>;

IslSet copy_of(const IslSet& set) { return IslSet(isl_set_copy(set.get())); }
IslSet without(IslSet set, IslSet other) {
  return IslSet(isl_set_coalesce(isl_set_subtract(set.release(), other.release())));
}

class ClosureChecker {
 public:
  ClosureChecker(const ClosureClaim& claim, const std::function<void()>& tick) : claim_(claim), tick_(tick) {
    isl_options_set_on_error(isl_.get(), ISL_ON_ERROR_CONTINUE);
  }

  void check() {
    require_stacks();
    require_position(claim_.heights, "the position");
    for (const LinearSet& family : claim_.families) add(family);
    require_start();
    for (const LinearSet& family : claim_.families) {
      const bool is_one_finite = family.steps.empty() && family.base.front() != kInfinite;
      for (std::size_t stack = 0; stack < stacks(); ++stack)
        is_one_finite ? answer_each_cut(family, stack) : answer_all_cuts(family, stack);
    }
  }

 private:
  [[nodiscard]] std::size_t stacks() const { return claim_.stacks.size(); }
  /// Whether a bite in the first stack cuts the second.
  [[nodiscard]] bool reaches(std::size_t near, std::size_t far) const {
    return std::ranges::equal(claim_.stacks[near], claim_.stacks[far], std::less_equal());
  }
  [[nodiscard]] static int least_cut(std::size_t stack) { return stack == 0 ? 1 : 0; }
  [[nodiscard]] Heights after(Heights heights, std::size_t stack, int height) const {
    for (std::size_t far = 0; far < stacks(); ++far) {
      if (is_lower(height, heights[far]) && reaches(stack, far)) heights[far] = height;
    }
    return heights;
  }

  void require_stacks() const {
    const std::set all(claim_.stacks.begin(), claim_.stacks.end());
    if (all.empty() || !std::ranges::equal(all, claim_.stacks))
      throw NoProof("the stacks are not in rising order");
    for (std::vector<std::int64_t> place : all) {
      if (place.size() != all.begin()->size()) throw NoProof("the stacks differ in their dimensions");
      for (std::int64_t& coordinate : place) {
        if (--coordinate != 0 && !all.contains(place)) throw NoProof("a stack stands apart from the poison");
        ++coordinate;
      }
    }
  }

  void require_position(const Heights& heights, const std::string& what, int least_first = 1) const {
    bool is_position = heights.size() == stacks() && !is_lower(heights.front(), least_first) &&
                       std::ranges::min(heights) >= kInfinite;
    for (std::size_t far = 0; is_position && far < stacks(); ++far) {
      for (std::size_t near = 0; near < far; ++near)
        is_position = is_position && !(reaches(near, far) && is_lower(heights[near], heights[far]));
    }
    if (!is_position)
      throw NoProof(fmt::format("{} {} does not fit the stacks", what, heights_text(heights)));
  }

  void add(const LinearSet& family) {
    tick_();
    require_position(family.base, "the base");
    for (Heights step : family.steps) {
      for (std::size_t stack = 0; stack < std::min(stacks(), step.size()); ++stack) {
        if (step[stack] < 0 || (step[stack] > 0 && family.base[stack] == kInfinite))
          throw NoProof("a step is negative, or moves an infinite stack");
        if (family.base[stack] == kInfinite) step[stack] = kInfinite;
      }
      require_position(step, "the step", 0);
    }
    if (family.steps.empty() && family.base.front() != kInfinite) {
      finite_.insert(family.base);
    } else {
      others_.push_back(&family);
    }
  }

  void require_start() {
    Heights start = claim_.heights;
    if (claim_.opening) {
      const auto [stack, height] = *claim_.opening;
      if (stack >= stacks() || height < least_cut(stack) || !is_lower(height, start[stack]))
        throw NoProof("the opening is no legal bite");
      start = after(start, stack, height);
    }
    const Terms own = terms_of({.base = start});
    const auto has_it = [&](const LinearSet* family) {
      std::string equal = "true";
      const Terms terms = terms_of(*family);
      for (std::size_t stack = 0; stack < stacks(); ++stack) {
        if (own[stack].has_value() != terms[stack].has_value()) return false;
        if (own[stack]) equal += fmt::format(" and {} = {}", *own[stack], terms[stack].value_or(""));
      }
      return !is_empty(set_of(*family, start, equal));
    };
    if (!finite_.contains(start) && std::ranges::none_of(others_, has_it))
      throw NoProof(fmt::format("{} is no member", heights_text(start)));
  }

  /// That a bite in this stack leads from the one position to the other.
  [[nodiscard]] std::string bite_between(const Terms& from, const Terms& to, std::size_t stack) const {
    const std::optional<std::string>& cut = to[stack];
    if (!cut) return "false";
    std::string all = fmt::format("{} >= {}", *cut, least_cut(stack));
    for (std::size_t far = 0; far < stacks(); ++far) {
      const std::optional<std::string>& high = from[far];
      const std::optional<std::string>& low = to[far];
      if (low.has_value() != (high || reaches(stack, far))) return "false";
      if (!low) continue;
      if (!high) {
        all += fmt::format(" and {} = {}", *low, *cut);
      } else if (far == stack) {
        all += fmt::format(" and {} < {}", *low, *high);
      } else {
        all += reaches(stack, far) ? fmt::format(" and {} = min({}, {})", *low, *high, *cut)
                                   : fmt::format(" and {} = {}", *low, *high);
      }
    }
    return all;
  }

  /// The positions with the same infinite stacks as `like`, for which some member meets the condition.
  [[nodiscard]] IslSet set_of(const LinearSet& family, const Heights& like, std::string condition) const {
    for (std::size_t step = 0; step < family.steps.size(); ++step)
      condition = fmt::format("exists (k{0} : k{0} >= 0 and {1})", step, condition);
    const std::string text = fmt::format("{{ {} : {} }}", tuple_of(like), condition);
    return IslSet(isl_set_read_from_str(isl_.get(), text.c_str()));
  }
  /// Those with a bite in this stack to a member of the family.
  const IslSet& parents_of(const LinearSet& family, std::size_t stack, const Heights& like) {
    const Terms unknowns = unknowns_like(like);
    IslSet& parents = parents_[{&family, stack, unknowns}];
    if (!parents) parents = set_of(family, like, bite_between(unknowns, terms_of(family), stack));
    return parents;
  }

  [[nodiscard]] IslSet only(const Heights& heights) const {
    isl_set* set = isl_set_universe(isl_space_set_alloc(isl_.get(), 0, static_cast<unsigned>(stacks())));
    for (unsigned stack = 0; const int height : heights)
      set = isl_set_fix_si(set, isl_dim_set, stack++, height);
    return IslSet(set);
  }

  [[nodiscard]] bool is_empty(const IslSet& set) const {
    tick_();
    const isl_bool answer = isl_set_is_empty(set.get());
    if (answer == isl_bool_error) throw NoProof("isl could not decide a set");
    return answer == isl_bool_true;
  }

  [[nodiscard]] bool meets(const IslSet& set, const IslSet& other) const {
    return !is_empty(IslSet(isl_set_intersect(copy_of(set).release(), copy_of(other).release())));
  }

  [[nodiscard]] Heights sample_of(const IslSet& set) const {
    constexpr long kTallest = 1'000'000'000;
    const Owned<isl_point, isl_point_free> point(isl_set_sample_point(isl_set_copy(set.get())));
    Heights heights;
    for (int stack = 0; std::cmp_less(stack, stacks()); ++stack) {
      const Owned<isl_val, isl_val_free> value(isl_point_get_coordinate_val(point.get(), isl_dim_set, stack));
      if (!value || isl_val_cmp_si(value.get(), kTallest) > 0) throw NoProof("a height passes a billion");
      heights.push_back(static_cast<int>(isl_val_get_num_si(value.get())));
    }
    return heights;
  }

  /// A quick test, which every member that a bite in this stack leaves must pass.
  [[nodiscard]] bool may_leave(const Heights& bitten, std::size_t stack, const LinearSet& family) const {
    if (!is_lower(family.base[stack], bitten[stack])) return false;
    if (family.steps.empty()) return after(bitten, stack, family.base[stack]) == family.base;
    for (std::size_t far = 0; far < stacks(); ++far) {
      const bool moves =
          std::ranges::any_of(family.steps, [far](const Heights& step) { return step[far] > 0; });
      if (is_lower(bitten[far], family.base[far])) return false;
      if (!moves && !reaches(stack, far) && bitten[far] != family.base[far]) return false;
    }
    return true;
  }

  /// All the positions that one family answers in one stack, if this is among them.
  const IslSet* answered_with(const Heights& bitten) {
    const IslSet own = only(bitten);
    for (const LinearSet& family : claim_.families) {
      tick_();
      for (std::size_t stack = 0; stack < stacks(); ++stack) {
        if (!may_leave(bitten, stack, family)) continue;
        const IslSet& parents = parents_of(family, stack, bitten);
        if (meets(own, parents)) return &parents;
      }
    }
    return nullptr;
  }

  [[nodiscard]] bool has_finite_reply(const Heights& bitten) const {
    for (std::size_t stack = 0; stack < stacks(); ++stack) {
      for (int height = least_cut(stack); height < bitten[stack]; ++height) {
        tick_();
        if (finite_.contains(after(bitten, stack, height))) return true;
      }
    }
    return false;
  }

  void answer_each_cut(const LinearSet& single, std::size_t stack) {
    for (int height = least_cut(stack); height < single.base[stack]; ++height) {
      const Heights bitten = after(single.base, stack, height);
      if (!won_.insert(bitten).second || has_finite_reply(bitten) || answered_with(bitten) != nullptr)
        continue;
      require_stolen(only(bitten), bitten, single.steals);
    }
  }

  /// Takes one of the positions that still need a reply, finds its reply, and strikes out all that the same
  /// family answers in the same stack. No pair of those can come up twice, so this ends.
  void answer_all_cuts(const LinearSet& family, std::size_t stack) {
    const Heights like = after(family.base, stack, 0);
    if (has_one_line(like)) return;
    IslSet open = set_of(family, like, bite_between(terms_of(family), unknowns_like(like), stack));
    while (!is_empty(open)) {
      const IslSet* answered = answered_with(sample_of(open));
      if (answered == nullptr) break;
      open = without(std::move(open), copy_of(*answered));
    }
    require_stolen(std::move(open), like, family.steals);
  }

  /// Those of the positions that have no bite to a member.
  IslSet unanswered(IslSet positions, const Heights& like) {
    for (const LinearSet& family : claim_.families) {
      for (std::size_t stack = 0; stack < stacks(); ++stack) {
        if (is_empty(positions)) return positions;
        const IslSet& parents = parents_of(family, stack, like);
        if (meets(positions, parents)) positions = without(std::move(positions), copy_of(parents));
      }
    }
    return positions;
  }

  /// Those in which the top cell of this stack can be taken alone, and after that, each bite that would have
  /// spared the cell is known to lose.
  IslSet stolen(const IslSet& positions, std::size_t top, const Heights& like) {
    Terms less = unknowns_like(like, 'x');
    const std::string height = less[top].value_or("");
    less[top] = height + " - 1";
    std::string is_alone = fmt::format("u{} > {}", top, least_cut(top));
    for (std::size_t far = top + 1; far < stacks(); ++far) {
      if (reaches(top, far)) is_alone += fmt::format(" and u{} < u{}", far, top);
    }
    IslSet all(isl_set_intersect(copy_of(positions).release(), set_of({}, like, is_alone).release()));
    for (std::size_t stack = stacks(); stack-- > 0 && !is_empty(all);) {
      const Heights left = after(like, stack, 0);
      if (has_one_line(left)) continue;
      const std::string text = fmt::format("{{ {} -> {} : {} and u{} >= {} }}", tuple_of(like, 'x'),
                                           tuple_of(left), bite_between(less, unknowns_like(left), stack),
                                           stack, reaches(stack, top) ? height : "0");
      const Owned<isl_map, isl_map_free> bites(isl_map_read_from_str(isl_.get(), text.c_str()));
      IslSet open =
          unanswered(IslSet(isl_set_apply(copy_of(all).release(), isl_map_copy(bites.get()))), left);
      all = without(std::move(all),
                    IslSet(isl_set_apply(open.release(), isl_map_reverse(isl_map_copy(bites.get())))));
    }
    return all;
  }

  /// Each of the positions must have a reply, or else be won by stealing a strategy.
  void require_stolen(IslSet positions, const Heights& like, const std::vector<std::size_t>& tops) {
    positions = unanswered(std::move(positions), like);
    for (const std::size_t top : tops) {
      if (top >= stacks()) throw NoProof("'steals' names a stack that is not there");
      if (like[top] == kInfinite || is_empty(positions)) continue;
      IslSet won = stolen(positions, top, like);
      positions = without(std::move(positions), std::move(won));
    }
    if (!is_empty(positions))
      throw NoProof(fmt::format("a bite from a member leaves {}, which is not shown to be won",
                                heights_text(sample_of(positions))));
  }

  const ClosureClaim& claim_;
  const std::function<void()>& tick_;
  Owned<isl_ctx, isl_ctx_free> isl_{isl_ctx_alloc()};
  std::set<Heights> finite_;  // The families that are one finite position.
  std::vector<const LinearSet*> others_;
  std::set<Heights> won_;
  std::map<std::tuple<const LinearSet*, std::size_t, Terms>, IslSet> parents_;
};

}  // namespace

std::optional<std::string> find_gap(const ClosureClaim& claim, const std::function<void()>& tick) {
  try {
    ClosureChecker(claim, tick).check();
    return std::nullopt;
  } catch (const NoProof& fault) {
    return fault.what();
  }
}

}  // namespace chomp::reference
