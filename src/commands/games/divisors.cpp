#include "commands/games/divisors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace chomp {
namespace {

/// A move is the cell of a divisor.
class NamingDivisors final : public Game {
 public:
  explicit NamingDivisors(DivisorGame divisors) : divisors_(std::move(divisors)) {}

  [[nodiscard]] std::string name() const override {
    return (is_finite() ? divisors_.number()
                        : fmt::format("products of {}", fmt::join(divisors_.primes(), " "))) +
           since();
  }
  [[nodiscard]] std::string title() const override {
    if (is_finite())
      return fmt::format("The divisors of {} = {}{}", divisors_.number(), divisors_.factors(), since());
    return fmt::format("All products of {}{}", fmt::join(divisors_.primes(), ", "), since());
  }
  void write_fields(Tree& tree) const override {
    tree.field("number", is_finite() ? std::optional(divisors_.number()) : std::nullopt)
        .field("primes", divisors_.primes())
        .field("taken", divisors_.taken());
  }
  [[nodiscard]] std::string lengths_note(const ReplyStyle& /*style*/) const override {
    return "Lengths count every move until only 1 is left.";
  }
  [[nodiscard]] bool has_bites() const override { return false; }
  [[nodiscard]] std::string move_text(const Cell& move, BiteStyle /*style*/) const override {
    return divisors_.divisor(move);
  }
  [[nodiscard]] bool comes_first(const Cell& first, const Cell& second, BiteStyle /*style*/) const override {
    const std::string one = divisors_.divisor(first);
    const std::string other = divisors_.divisor(second);
    return one.size() != other.size() ? one.size() < other.size() : one < other;
  }
  [[nodiscard]] std::optional<Solid> solid() const override { return divisors_.solid(); }
  [[nodiscard]] Sketch sketch(const Cell& move) const override {
    return sketch_of(divisors_.solid(), move, [this](const Cell& cell) { return divisors_.divisor(cell); });
  }
  [[nodiscard]] std::string introduction(Solver& /*solver*/, const Budget& /*budget*/) const override {
    constexpr std::array kWays{"each step down", "each step to the right", "each further layer"};
    const std::vector<std::string>& primes = divisors_.primes();
    std::vector<std::string> steps;
    for (std::size_t axis = 0; axis < primes.size() && primes.size() <= kWays.size(); ++axis)
      steps.push_back(fmt::format("{} multiplies by {}", kWays.at(axis), primes[axis]));
    return fmt::format(
        "This is Chomp with numbers, and 1 is the poison: whoever is left with only that loses. To name a "
        "number "
        "is to bite it, which takes all its multiples too. Lay the numbers out so that {}.",
        steps.empty() ? "each prime has a direction of its own" : fmt::to_string(fmt::join(steps, ", and ")));
  }

  [[nodiscard]] Cell parse_move(std::string_view text, BiteStyle /*style*/) const override {
    DivisorGame next = divisors_;
    next.take(text);
    if (next.taken_cells().size() != divisors_.taken_cells().size() + 1)
      throw InputError("name one divisor at a time");
    return next.taken_cells().back();
  }
  [[nodiscard]] GamePtr after(const Cell& move, const Budget& /*budget*/) const override {
    DivisorGame next = divisors_;
    next.take(divisors_.divisor(move));
    return divisor_game(std::move(next));
  }

 private:
  [[nodiscard]] bool is_finite() const { return !divisors_.number().empty(); }
  [[nodiscard]] std::string since() const {
    return divisors_.taken_cells().empty() ? ""
                                           : fmt::format(", after {}", fmt::join(divisors_.taken(), " "));
  }

  DivisorGame divisors_;
};

}  // namespace

GamePtr divisor_game(DivisorGame divisors) { return std::make_shared<NamingDivisors>(std::move(divisors)); }

}  // namespace chomp
