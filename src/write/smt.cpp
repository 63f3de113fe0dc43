// A position is a list of whole numbers, one for each stack, with -1 for an infinite one.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "write/closed_set.hpp"

namespace chomp {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Its entries are whole, and an inexact result would cost only a hint.
double determinant(const Matrix& matrix) {
  double sum = matrix.empty() ? 1 : 0;
  for (std::size_t row = 0; row < matrix.size(); ++row) {
    Matrix minor = matrix;
    minor.erase(minor.begin() + static_cast<std::ptrdiff_t>(row));
    for (std::vector<double>& own : minor) own.erase(own.begin());
    sum += (row % 2 == 0 ? 1 : -1) * matrix[row].front() * determinant(minor);
  }
  return sum;
}

/// Bindings of k0, k1, ... that solve these equations, by Cramer's rule. Nothing if they have no one
/// solution.
std::optional<std::string> solution_of(const Matrix& left, const std::vector<std::string>& right) {
  const double whole = determinant(left);
  if (whole == 0) return std::nullopt;
  std::string bindings;
  for (std::size_t unknown = 0; unknown < left.size(); ++unknown) {
    std::string sum = "0";
    for (std::size_t term = 0; term < left.size(); ++term) {
      Matrix replaced = left;
      for (std::size_t row = 0; row < left.size(); ++row) replaced[row][unknown] = row == term ? 1 : 0;
      if (const double factor = determinant(replaced); factor != 0)
        sum = fmt::format("({} {} (* {:.0f} {}))", factor * whole > 0 ? '+' : '-', sum, std::abs(factor),
                          right[term]);
    }
    bindings += fmt::format("(k{} (div {} {:.0f}))", unknown, sum, std::abs(whole));
  }
  return bindings;
}

/// Solvers are slow to find the member that a reply leaves. But mostly each step is either not taken, or is
/// counted by a stack that the reply has spared. These are all such guesses, which add nothing to the claim.
std::vector<std::string> likely_numbers(const LinearFamily& family) {
  constexpr std::size_t kMostSteps = 3;
  const std::size_t steps = family.steps.size();
  if (steps == 0 || steps > kMostSteps) return {};
  std::vector<std::pair<std::vector<double>, std::string>> equations;
  for (std::size_t step = 0; step < steps; ++step)
    equations.emplace_back(std::vector<double>(steps), "0").first[step] = 1;
  for (std::size_t stack = 0; stack < family.base.size(); ++stack) {
    std::vector<double> factors;
    factors.reserve(steps);
    for (const Rows& step : family.steps) factors.push_back(step[stack]);
    if (std::ranges::max(factors) > 0)
      equations.emplace_back(factors, fmt::format("(- x{} {})", stack, family.base[stack]));
  }
  std::vector<std::string> all;
  std::vector<char> is_chosen(equations.size());
  std::fill_n(is_chosen.begin(), steps, 1);
  do {
    Matrix left;
    std::vector<std::string> right;
    for (std::size_t index = 0; index < equations.size(); ++index) {
      if (is_chosen[index] == 0) continue;
      left.push_back(equations[index].first);
      right.push_back(equations[index].second);
    }
    if (auto bindings = solution_of(left, right)) all.push_back(std::move(*bindings));
  } while (std::ranges::prev_permutation(is_chosen).found);
  return all;
}

class SmtWriter {
 public:
  SmtWriter(Output& out, const ClosedSet& set) : out_(out), set_(set) {}

  void write() {
    out_.write(
        "; Every member of these families is a P-position of Chomp, if each check below is unsat.\n"
        "; A position is the heights of its stacks, and -1 is infinite.\n"
        "(set-logic LIA)\n"
        "(define-fun below ((h Int) (x Int)) Bool (or (= x (- 1)) (< h x)))\n"
        "(define-fun cut ((x Int) (h Int)) Int (ite (below h x) h x))\n");
    write_rules();
    write_start();
    out_.print(
        "; No bite from a member leaves a position x that is not shown to be won.\n{}\n(assert (not "
        "(answered {})))\n",
        joined(numbered("(declare-const x{} Int)", stacks())), joined(own_));
    for (const LinearFamily& family : set_.families) write_closure(family);
  }

 private:
  using Terms = std::vector<std::string>;

  [[nodiscard]] std::size_t stacks() const { return set_.position.bases.size(); }
  [[nodiscard]] bool reaches(std::size_t near, std::size_t far) const {
    return takes(set_.position.bases[near], set_.position.bases[far]);
  }
  /// The format, filled in with each number below the count.
  [[nodiscard]] static Terms numbered(fmt::format_string<std::size_t&> form, std::size_t count) {
    Terms all;
    for (std::size_t index = 0; index < count; ++index) all.push_back(fmt::format(form, index));
    return all;
  }
  [[nodiscard]] static std::string joined(const Terms& terms) {
    return fmt::to_string(fmt::join(terms, " "));
  }
  [[nodiscard]] static int least_cut(std::size_t stack) { return stack == 0 ? 1 : 0; }

  /// In the numbers k0, k1, ... of its steps.
  [[nodiscard]] static Terms member_of(const LinearFamily& family) {
    Terms terms;
    for (std::size_t stack = 0; const int height : family.base) {
      std::string& term = terms.emplace_back(height == kEndless ? "(- 1)" : std::to_string(height));
      for (std::size_t step = 0; step < family.steps.size(); ++step) {
        if (const int own = family.steps[step][stack]; own != 0)
          term = fmt::format("(+ {} (* {} k{}))", term, own, step);
      }
      ++stack;
    }
    return terms;
  }
  [[nodiscard]] static std::string for_some_member(const LinearFamily& family, const std::string& claim) {
    const std::size_t steps = family.steps.size();
    return steps == 0 ? claim
                      : fmt::format("(exists ({}) (and {} {}))", joined(numbered("(k{} Int)", steps)),
                                    joined(numbered("(>= k{} 0)", steps)), claim);
  }
  [[nodiscard]] Terms after(Terms heights, std::size_t stack, const std::string& height) const {
    for (std::size_t far = 0; far < stacks(); ++far) {
      if (reaches(stack, far)) heights[far] = fmt::format("(cut {} {})", heights[far], height);
    }
    return heights;
  }
  [[nodiscard]] static std::string equal(const Terms& first, const Terms& second) {
    std::string all;
    for (std::size_t stack = 0; stack < first.size(); ++stack)
      all += fmt::format(" (= {} {})", first[stack], second[stack]);
    return "(and true" + all + ")";
  }

  void write_rules() {
    out_.print("; One bite leads from x to y.\n(define-fun bites ({} {}) Bool (or", declared_,
               joined(numbered("(y{} Int)", stacks())));
    for (std::size_t stack = 0; stack < stacks(); ++stack) {
      out_.print("\n  (and (>= y{0} {1}) (below y{0} x{0}) {2})", stack, least_cut(stack),
                 equal(numbered("y{}", stacks()), after(own_, stack, fmt::format("y{}", stack))));
    }
    out_.print(
        "))\n; It has just one infinite stack, or a bite to a member. So it is won.\n"
        "(define-fun answered ({}) Bool (or\n  (= 1 (+ 0 {}))",
        declared_, joined(numbered("(ite (< x{} 0) 1 0)", stacks())));
    for (const LinearFamily& family : set_.families) {
      const std::string leaves = fmt::format("(bites {} {})", joined(own_), joined(member_of(family)));
      out_.print("\n  {}", for_some_member(family, leaves));
      for (const std::string& numbers : likely_numbers(family))
        out_.print("\n    (let ({}) (and {} {}))", numbers,
                   joined(numbered("(>= k{} 0)", family.steps.size())), leaves);
    }
    out_.write("))\n");
  }

  void write_start() {
    const Stacks& position = set_.position;
    const Terms start = member_of({(set_.opening ? position.after(*set_.opening) : position).heights});
    out_.write("; The position, or what its opening leaves, is a member.\n(push)\n(assert (not (and ");
    if (set_.opening) out_.print("(bites {} {})", joined(member_of({position.heights})), joined(start));
    out_.write(" (or false");
    for (const LinearFamily& family : set_.families)
      out_.print("\n  {}", for_some_member(family, equal(start, member_of(family))));
    out_.write("))))\n(check-sat)\n(pop)\n");
  }

  /// Take the top cell of a stack alone. If each bite after that loses, or is open to x too, then x is won.
  [[nodiscard]] std::string is_stolen(std::size_t top) const {
    Terms less = own_;
    less[top] = fmt::format("(- x{} 1)", top);
    return fmt::format(
        "(and (> x{0} 0) (bites {1} {2}) (forall ({3}) (=> (bites {2} {4}) (or (bites {1} {4}) (answered "
        "{4})))))",
        top, joined(own_), joined(less), joined(numbered("(y{} Int)", stacks())),
        joined(numbered("y{}", stacks())));
  }

  void write_closure(const LinearFamily& family) {
    out_.print(
        "(push)\n(assert {})\n",
        for_some_member(family, fmt::format("(bites {} {})", joined(member_of(family)), joined(own_))));
    for (const std::size_t top : family.steals) out_.print("(assert (not {}))\n", is_stolen(top));
    out_.write("(check-sat)\n(pop)\n");
  }

  Output& out_;
  const ClosedSet& set_;
  Terms own_ = numbered("x{}", stacks());
  std::string declared_ = joined(numbered("(x{} Int)", stacks()));
};

}  // namespace

void write_smt(Output& out, const ClosedSet& set) { SmtWriter(out, set).write(); }

}  // namespace chomp
