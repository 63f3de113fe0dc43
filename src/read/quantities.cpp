#include "read/quantities.hpp"

#include <cmath>
#include <locale>
#include <sstream>

#include "chomp/error.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

/// Takes a decimal number off the front; 0 if there is none.
double take_decimal(std::string_view& text) {
  // The libc++ of WebAssembly has no std::from_chars for a double.
  std::istringstream digits(std::string(text.substr(0, text.find_first_not_of("0123456789.eE+-"))));
  digits.imbue(std::locale::classic());
  text.remove_prefix(digits.str().size());
  double number = 0;
  return digits >> number && digits.eof() ? number : 0;
}

}  // namespace

double parse_seconds(const std::string& text, const Message& what) {
  std::string_view rest = text;
  const double seconds = take_decimal(rest);
  if (seconds <= 0 || !(rest.empty() || rest == "s")) {
    throw InputError(worded("{}, {}, is not a positive number of seconds", what, quote(text)));
  }
  return seconds;
}

std::uint64_t parse_size(const std::string& text, const Message& what) {
  const std::string lower = lowercase(text);
  std::string_view unit = lower;
  double bytes = take_decimal(unit);
  unit = trimmed(unit);
  if (unit.ends_with('b')) unit.remove_suffix(1);
  const std::size_t prefix =
      unit.empty() ? std::string_view::npos : std::string_view("kmgtp").find(unit.front());
  if (prefix != std::string_view::npos) {
    const bool binary = unit.substr(1) == "i";
    bytes *= std::pow(binary ? 1024 : 1000, prefix + 1);
    unit.remove_prefix(binary ? 2 : 1);
  }
  if (bytes < 1 || bytes > 1e18 || !unit.empty()) {
    throw InputError(worded("{}, {}, is not a size such as 500M, 2G or 2GiB", what, quote(text)));
  }
  return static_cast<std::uint64_t>(bytes);
}

}  // namespace chomp
