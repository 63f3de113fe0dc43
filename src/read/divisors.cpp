#include "read/divisors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "chomp/error.hpp"
#include "read/notation.hpp"
#include "read/numbers/whole.hpp"
#include "read/pieces.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

using Factors = std::map<Whole, std::int64_t>;

constexpr std::size_t kMaxBitsToFactor = 128;
constexpr std::size_t kMaxBits = 1 << 16;
constexpr std::size_t kMaxPrimes = 64;

bool is_prime(const Whole& number) {
  if (bits_of(number) > kMaxBitsToFactor) {
    throw LimitError(fmt::format(
        "a factor has {} bits, and the limit is {}; write the number as a product of smaller ones",
        bits_of(number), kMaxBitsToFactor));
  }
  return is_probable_prime(number);
}

void add_factors(Whole number, std::int64_t times, Factors& factors, const Budget& budget) {
  constexpr unsigned long kTrialLimit = 1 << 16;
  for (unsigned long small = 2; small < kTrialLimit && number > 1; ++small) {
    if (number % small == 0) factors[small] += times * remove_factor(number, small);
  }
  if (number == 1) return;
  if (is_prime(number)) {
    factors[number] += times;
    return;
  }
  const Whole factor = some_factor(number, budget);
  add_factors(factor, times, factors, budget);
  add_factors(number / factor, times, factors, budget);
}

std::string plain_arithmetic(std::string_view text) {
  std::string plain = normalized(text);
  replace_all(plain, "**", "^");
  for (const char* times : {"x", "·", "⋅", "\\cdot"}) replace_all(plain, times, "*");
  return plain;
}

/// Each base, with its exponent.
std::vector<std::pair<Whole, std::int64_t>> parse_product(std::string_view text) {
  const std::string plain = plain_arithmetic(text);
  std::vector<std::pair<Whole, std::int64_t>> terms;
  double bits = 0;
  for (const std::string_view term : split_at(plain, {"*"})) {
    const Pieces sides = split_at(term, {"^"});
    if (sides.size() > 2 || sides[0].empty() || !std::ranges::all_of(sides[0], is_digit))
      throw InputError(fmt::format(
          "{} is neither a whole number in plain digits nor a product such as 2^30*3^20", quote(text)));
    const Whole base = from_decimal(sides[0]);
    if (base == 0) throw InputError(fmt::format("{} is 0, which every number divides", quote(text)));
    const std::int64_t exponent =
        sides.size() == 1 ? 1 : parse_whole_number(without_brackets(sides[1]), "an exponent");
    if (base == 1 || exponent == 0) continue;
    terms.emplace_back(base, exponent);
    bits += static_cast<double>(bits_of(base) - 1) * static_cast<double>(exponent);
  }
  if (bits > kMaxBits)
    throw LimitError(
        worded("{} has over {} bits, which is the limit; '{chomp analyze}' takes the box of its exponents, "
               "each plus 1",
               quote(text), kMaxBits));
  return terms;
}

Whole value_of(std::string_view text) {
  Whole value = 1;
  for (const auto& [base, exponent] : parse_product(text)) value *= power(base, exponent);
  return value;
}

/// Commas separate them, or else spaces.
std::vector<Whole> parse_list(std::string_view text) {
  const std::string plain = plain_arithmetic(text);
  const std::string_view body = without_brackets(plain);
  std::vector<Whole> values;
  for (const std::string_view entry :
       split_items(body, body.find_first_of(",;*^") == kNowhere ? " \t" : ",;"))
    values.push_back(value_of(entry));
  return values;
}

void check_prime_count(std::size_t primes) {
  if (primes > kMaxPrimes)
    throw LimitError(fmt::format("the game has {} primes, and the limit is {}", primes, kMaxPrimes));
}

}  // namespace

DivisorGame::DivisorGame(std::vector<std::string> primes, Cell sides)
    : primes_(std::move(primes)), sides_(std::move(sides)), solid_(sides_.empty() ? Cell{1} : sides_) {
  check_prime_count(primes_.size());
  if (solid_.is_finite()) number_ = divisor(sides_);
}

DivisorGame DivisorGame::of_number(std::string_view text, const Budget& budget) {
  Factors factors;
  for (const auto& [base, exponent] : parse_product(text)) {
    budget.check();
    add_factors(base, exponent, factors, budget);
  }
  std::vector<std::string> primes;
  Cell sides;
  for (const auto& [prime, exponent] : factors) {
    primes.push_back(to_decimal(prime));
    sides.push_back(exponent + 1);
  }
  return {std::move(primes), std::move(sides)};
}

DivisorGame DivisorGame::of_primes(std::string_view text) {
  std::vector<Whole> values = parse_list(text);
  if (values.empty()) throw InputError(worded("{--primes} names no prime"));
  std::ranges::sort(values);
  std::vector<std::string> primes;
  for (const Whole& value : values) {
    if (!is_prime(value))
      throw InputError(worded("{--primes} has {}, which is no prime", in_brief(to_decimal(value))));
    if (!primes.empty() && primes.back() == to_decimal(value))
      throw InputError(worded("{--primes} has {} twice", in_brief(primes.back())));
    primes.push_back(to_decimal(value));
  }
  return {std::move(primes), Cell(values.size(), kOmega)};
}

void DivisorGame::take(std::string_view moves) {
  for (const Whole& value : parse_list(moves)) {
    const auto refuse = [&](const std::string& why) {
      throw InputError(
          fmt::format("move {}, {}, is illegal: {}", taken_.size() + 1, in_brief(to_decimal(value)), why));
    };
    if (value == 1) refuse("1 may not be named");
    Whole rest = value;
    Cell cell;
    for (const std::string& prime : primes_) cell.push_back(remove_factor(rest, from_decimal(prime)) + 1);
    if (rest != 1 || !takes(cell, sides_))
      refuse(number_.empty() ? "it is no product of " + in_brief(fmt::to_string(fmt::join(primes_, ", ")))
                             : "it does not divide " + in_brief(number_));
    for (const Cell& earlier : taken_) {
      if (takes(earlier, cell))
        refuse(earlier == cell ? "it was named already"
                               : fmt::format("it is a multiple of {}, which was named already",
                                             in_brief(divisor(earlier))));
    }
    solid_ = solid_.after(cell);
    taken_.push_back(std::move(cell));
  }
}

std::string DivisorGame::factors() const {
  std::vector<std::string> terms;
  terms.reserve(primes_.size());
  for (std::size_t axis = 0; axis < primes_.size(); ++axis)
    terms.push_back(primes_[axis] + (sides_[axis] == 2 ? "" : fmt::format("^{}", sides_[axis] - 1)));
  return terms.empty() ? "1" : fmt::format("{}", fmt::join(terms, " * "));
}

std::vector<std::string> DivisorGame::taken() const {
  std::vector<std::string> values(taken_.size());
  std::ranges::transform(taken_, values.begin(), [&](const Cell& cell) { return divisor(cell); });
  return values;
}

std::string DivisorGame::divisor(const Cell& cell) const {
  Whole value = 1;
  for (std::size_t axis = 0; axis < primes_.size(); ++axis)
    value *= power(from_decimal(primes_[axis]), cell[axis] - 1);
  return to_decimal(value);
}

}  // namespace chomp
