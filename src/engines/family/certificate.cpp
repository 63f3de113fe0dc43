#include "engines/family/certificate.hpp"

#include <fmt/format.h>

#include <limits>

#include "chomp/error.hpp"
#include "engines/reference/certificate_check.hpp"
#include "read/json_value.hpp"
#include "read/text.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

constexpr std::string_view kFormat = "chomp-family-certificate";
constexpr int kVersion = 1;

[[noreturn]] void reject(const std::string& why) {
  throw RejectedCertificate("the certificate is rejected: " + why);
}

reference::Certificate claims_of(const FamilySet& families) {
  reference::Certificate certificate{.is_core = families.arms() == Arms::kRowAndColumn,
                                     .shape = families.parts().shape()};
  for (const Rows& part : parts_within(certificate.shape)) {
    const Pattern& pattern = families.pattern(part);
    certificate.parts.push_back(
        {.shape = part,
         .before = pattern.before,
         .period = static_cast<int>(pattern.offsets.size()),
         .start = pattern.offsets.empty() ? std::nullopt : std::optional(pattern.start()),
         .offsets = pattern.offsets});
  }
  return certificate;
}

JsonValue value_at(const JsonValue& object, const char* key) {
  const auto value = object.member(key);
  if (!value) reject(fmt::format("the key '{}' is missing", key));
  return *value;
}

int as_number(const JsonValue& value, const char* key) {
  constexpr std::int64_t kLargest = 1'000'000'000;
  const auto number = value.whole_number();
  if (!number || *number < -kLargest || *number > kLargest)
    reject(fmt::format("'{}' holds something other than a whole number within a billion", key));
  return static_cast<int>(*number);
}

std::vector<JsonValue> list_at(const JsonValue& object, const char* key) {
  auto list = value_at(object, key).items();
  if (!list) reject(fmt::format("'{}' is no list", key));
  return std::move(*list);
}

std::vector<int> numbers_at(const JsonValue& object, const char* key) {
  std::vector<int> numbers;
  for (const JsonValue& value : list_at(object, key)) numbers.push_back(as_number(value, key));
  return numbers;
}

JsonValue parse_certificate(std::string_view text) {
  try {
    if (const auto all = JsonValue::parse(text)) return *all;
  } catch (const InputError& error) {
    reject(error.what());
  }
  reject("it is cut short, or is not JSON");
}

reference::Certificate read_claims(std::string_view text) {
  const JsonValue all = parse_certificate(text);
  if (value_at(all, "format").text() != kFormat) reject(fmt::format("its 'format' is not '{}'", kFormat));
  const int version = as_number(value_at(all, "version"), "version");
  if (version > kVersion)
    throw InputError(
        fmt::format("the certificate has format {}, and this chomp reads format {}: it needs a later release",
                    version, kVersion));
  if (version < 1) reject(fmt::format("there is no version {}", version));
  if (all.member("core").has_value() == all.member("below").has_value())
    reject("it needs one of the keys 'below' and 'core'");
  reference::Certificate certificate{.is_core = all.member("core").has_value()};
  certificate.shape = numbers_at(all, certificate.is_core ? "core" : "below");
  for (const JsonValue& part : list_at(all, "parts")) {
    const JsonValue start = value_at(part, "start");
    certificate.parts.push_back(
        {.shape = numbers_at(part, "shape"),
         .before = numbers_at(part, "before"),
         .period = as_number(value_at(part, "period"), "period"),
         .start = start.is_null() ? std::nullopt : std::optional(as_number(start, "start")),
         .offsets = numbers_at(part, "offsets")});
  }
  return certificate;
}

void check_claims(const reference::Certificate& certificate, const Budget& budget) {
  Ticker ticker(budget, "checking the proof");
  const auto fault = reference::find_fault(certificate, [&](std::size_t done) {
    ticker.set_fraction(static_cast<double>(done) / static_cast<double>(certificate.parts.size()));
    ticker.tick();
  });
  ticker.finish();
  if (fault) reject(*fault);
}

}  // namespace

std::string certificate_text(const FamilySet& families) {
  const reference::Certificate certificate = claims_of(families);
  std::string text = fmt::format(R"({{"format":"{}","version":{},"{}":[{}],"parts":[)", kFormat, kVersion,
                                 certificate.is_core ? "core" : "below", fmt::join(certificate.shape, ","));
  for (const reference::Claim& part : certificate.parts) {
    text += &part == certificate.parts.data() ? "\n" : ",\n";
    text += fmt::format(R"({{"shape":[{}],"period":{},"start":{},"offsets":[{}],"before":[{}]}})",
                        fmt::join(part.shape, ","), part.period,
                        part.start ? std::to_string(*part.start) : "null", fmt::join(part.offsets, ","),
                        fmt::join(part.before, ","));
  }
  return text + "\n]}\n";
}

bool looks_like_certificate(std::string_view start) {
  return start.find(fmt::format("\"{}\"", kFormat)) != std::string_view::npos;
}

FamilySet check_certificate(std::string_view text, const Budget& budget) {
  budget.require("the certificate", cost_of_parsing(text));
  reference::Certificate certificate = read_claims(text);
  check_claims(certificate, budget);
  // The checker has seen every smaller part, so there are no more of them than claims.
  const Arms arms = certificate.is_core ? Arms::kRowAndColumn : Arms::kTwoRows;
  const FamilySet empty(arms, certificate.shape, {});
  std::vector<Pattern> patterns(empty.parts().size());
  for (reference::Claim& part : certificate.parts) {
    if (!empty.holds(arms, part.shape))
      reject(fmt::format("the part [{}] is not within its shape", fmt::join(part.shape, ",")));
    patterns[empty.parts().rank(part.shape)] = {.first_b = least_b(arms, part.shape),
                                                .before = std::move(part.before),
                                                .offsets = std::move(part.offsets)};
  }
  return {arms, certificate.shape, std::move(patterns)};
}

void check_families(const FamilySet& families, const Budget& budget) {
  check_claims(claims_of(families), budget);
}

}  // namespace chomp
