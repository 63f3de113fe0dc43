#include "runtime/quantities.hpp"

#include <fmt/format.h>

#include <array>
#include <span>

#include "chomp/error.hpp"
#include "runtime/message.hpp"

namespace chomp {
namespace {

struct Unit {
  const char* name;
  double size;
  double used_below;
};

std::string rounded(double value) {
  if (!(value < 1e300)) return "over 1e+300";
  if (value >= 1e6) return fmt::format("{:.1e}", value);
  return value < 10 ? fmt::format("{:.2g}", value) : fmt::format("{:.0f}", value);
}

std::string in_best_unit(double value, std::span<const Unit> units) {
  while (units.size() > 1 && !(value < units.front().used_below * units.front().size))
    units = units.subspan(1);
  return rounded(value / units.front().size) + " " + units.front().name;
}

}  // namespace

std::string describe_bytes(double bytes) {
  static constexpr std::array<Unit, 6> kUnits{{{"bytes", 1, 999.5},
                                               {"kB", 1e3, 999.5},
                                               {"MB", 1e6, 999.5},
                                               {"GB", 1e9, 999.5},
                                               {"TB", 1e12, 999.5},
                                               {"PB", 1e15, 0}}};
  return in_best_unit(bytes, kUnits);
}

std::string describe_seconds(double seconds) {
  static constexpr std::array<Unit, 5> kUnits{
      {{"s", 1, 120}, {"min", 60, 120}, {"h", 3600, 48}, {"days", 86400, 730}, {"years", 365.25 * 86400, 0}}};
  return seconds > 0 && seconds < 0.001 ? "0.001 s" : in_best_unit(seconds, kUnits);
}

std::string describe_count(double count) {
  if (!(count < 9e15)) return rounded(count);
  std::string digits = fmt::format("{:.0f}", count);
  for (std::size_t place = digits.size(); place > 3;) digits.insert(place -= 3, ",");
  return digits;
}

void require_within(const std::string& task, std::uint64_t bytes, std::uint64_t limit) {
  if (bytes > limit)
    throw LimitError(
        worded("the {} outgrew {} of memory ({--memory})", task, describe_bytes(static_cast<double>(limit))));
}

}  // namespace chomp
