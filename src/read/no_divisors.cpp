// Stands in for divisors.cpp where GMP or GMP-ECM is missing. No game can be made, so no member is reached.
#include "chomp/error.hpp"
#include "read/divisors.hpp"

namespace chomp {
namespace {

[[noreturn]] void refuse_divisors() {
  throw Error(
      worded("this chomp was built without GMP and GMP-ECM, which the divisor game needs; '{chomp analyze}' "
             "takes the box of the exponents, each plus 1"));
}

}  // namespace

DivisorGame DivisorGame::of_number(std::string_view /*text*/, const Budget& /*budget*/) { refuse_divisors(); }
DivisorGame DivisorGame::of_primes(std::string_view /*text*/) { refuse_divisors(); }
// NOLINTBEGIN(readability-convert-member-functions-to-static)
void DivisorGame::take(std::string_view /*moves*/) { refuse_divisors(); }
std::string DivisorGame::factors() const { refuse_divisors(); }
std::vector<std::string> DivisorGame::taken() const { refuse_divisors(); }
std::string DivisorGame::divisor(const Cell& /*cell*/) const { refuse_divisors(); }
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace chomp
