#include "engines/family/certificate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "chomp/error.hpp"
#include "engines/family/certificate_json.hpp"
#include "engines/family/closed_set_json.hpp"
#include "engines/reference/certificate_check.hpp"
#include "read/json_value.hpp"
#include "read/text.hpp"
#include "runtime/ticker.hpp"

namespace chomp {
namespace {

constexpr std::string_view kFormat = "chomp-family-certificate";
constexpr int kVersionOfBoards = 1;
constexpr int kVersionOfTwoStacks = 2;
constexpr int kVersionOfClosedSets = 3;

using certificate_json::as_number;
using certificate_json::list_at;
using certificate_json::numbers_at;
using certificate_json::reject;
using certificate_json::value_at;

reference::Claim claim_of(const Rows& part, const Pattern& pattern) {
  return {.shape = part,
          .before = pattern.before,
          .period = static_cast<int>(pattern.offsets.size()),
          .start = pattern.offsets.empty() ? std::nullopt : std::optional(pattern.start()),
          .offsets = pattern.offsets};
}

reference::Certificate claims_of(const FamilySet& families) {
  reference::Certificate certificate{.is_core = families.arms() == Arms::kRowAndColumn,
                                     .shape = families.parts().shape()};
  for (const Rows& part : parts_within(certificate.shape))
    certificate.parts.push_back(claim_of(part, families.pattern(part)));
  return certificate;
}

reference::Certificate claims_of(const StackFamilies& families) {
  reference::Certificate certificate{.shape = families.stacks.fixed};
  for (const Cell& base : families.stacks.bases) {
    std::vector<int>& own = certificate.stacks.emplace_back();
    for (const std::int64_t coordinate : base) own.push_back(static_cast<int>(coordinate));
  }
  for (std::size_t part = 0; part < families.parts.size(); ++part) {
    certificate.parts.push_back(claim_of(families.parts[part], families.patterns[part]));
    certificate.parts.back().is_lost_when_infinite = families.is_lost_when_infinite[part];
  }
  return certificate;
}

reference::Certificate claims_of(const FamilyResult& result) {
  return result.stacks ? claims_of(*result.stack_proof) : claims_of(*result.proof);
}

JsonValue parse_certificate(std::string_view text) {
  try {
    if (const auto all = JsonValue::parse(text)) return *all;
  } catch (const InputError& error) {
    reject(error.what());
  }
  reject("it is cut short, or is not JSON");
}

reference::Certificate read_board(const JsonValue& all) {
  const bool is_core = all.member("core").has_value();
  if (is_core == all.member("below").has_value()) reject("it needs one of the keys 'below' and 'core'");
  return {.is_core = is_core, .shape = numbers_at(all, is_core ? "core" : "below")};
}

reference::Certificate read_stacks(const JsonValue& all) {
  reference::Certificate certificate{.shape = numbers_at(all, "heights")};
  for (const JsonValue& base : list_at(all, "stacks"))
    certificate.stacks.push_back(certificate_json::as_numbers(base, "stacks"));
  if (certificate.stacks.empty()) reject("it has no stacks");
  return certificate;
}

int version_of(const JsonValue& all) {
  if (value_at(all, "format").text() != kFormat) reject(fmt::format("its 'format' is not '{}'", kFormat));
  const int version = as_number(value_at(all, "version"), "version");
  if (version > kVersionOfClosedSets)
    throw InputError(
        fmt::format("the certificate has format {}, and this chomp reads format {}: it needs a later release",
                    version, kVersionOfClosedSets));
  if (version < 1) reject(fmt::format("there is no version {}", version));
  return version;
}

reference::Certificate read_claims(const JsonValue& all, int version) {
  reference::Certificate certificate = version == kVersionOfBoards ? read_board(all) : read_stacks(all);
  for (const JsonValue& part : list_at(all, "parts")) {
    const JsonValue start = value_at(part, "start");
    certificate.parts.push_back(
        {.shape = numbers_at(part, "shape"),
         .before = numbers_at(part, "before"),
         .period = as_number(value_at(part, "period"), "period"),
         .start = start.is_null() ? std::nullopt : std::optional(as_number(start, "start")),
         .offsets = numbers_at(part, "offsets")});
    if (version == kVersionOfBoards) continue;
    const std::string outcome(value_at(part, "infinite").text());
    if (outcome != "P" && outcome != "N") reject("'infinite' is neither P nor N");
    certificate.parts.back().is_lost_when_infinite = outcome == "P";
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

[[noreturn]] void reject_stray(const reference::Claim& part) {
  reject(fmt::format("the part [{}] is not within its shape", fmt::join(part.shape, ",")));
}

// The checker has seen every smaller part, so in these two there are no more of them than claims.

FamilyResult family_of_board(reference::Certificate certificate) {
  const Arms arms = certificate.is_core ? Arms::kRowAndColumn : Arms::kTwoRows;
  const FamilySet empty(arms, certificate.shape, {});
  std::vector<Pattern> patterns(static_cast<std::size_t>(empty.parts().size()));
  for (reference::Claim& part : certificate.parts) {
    if (!empty.holds(arms, part.shape)) reject_stray(part);
    patterns[static_cast<std::size_t>(empty.parts().rank(part.shape))] = {
        .first_b = least_b(arms, part.shape),
        .before = std::move(part.before),
        .offsets = std::move(part.offsets)};
  }
  const auto proof = std::make_shared<const FamilySet>(arms, certificate.shape, std::move(patterns));
  return {.family = proof->family(certificate.shape), .proof = proof};
}

FamilyResult family_of_stacks(reference::Certificate certificate) {
  const auto proof = std::make_shared<StackFamilies>();
  TwoStacks& stacks = proof->stacks = {.axis = certificate.stacks.front().size(), .fixed = certificate.shape};
  for (const std::vector<int>& base : certificate.stacks) stacks.bases.emplace_back(base.begin(), base.end());
  std::ranges::sort(certificate.parts, {}, &reference::Claim::shape);
  for (reference::Claim& part : certificate.parts) {
    if (!std::ranges::equal(part.shape, stacks.fixed, std::less_equal{})) reject_stray(part);
    proof->patterns.push_back({.first_b = stacks.least_height(part.shape, 1),
                               .before = std::move(part.before),
                               .offsets = std::move(part.offsets)});
    proof->is_lost_when_infinite.push_back(part.is_lost_when_infinite);
    proof->parts.push_back(std::move(part.shape));
  }
  return {.family = {.pattern = proof->patterns.back()}, .stacks = stacks, .stack_proof = proof};
}

FamilyResult check_patterns(const JsonValue& all, int version, const Budget& budget) {
  reference::Certificate certificate = read_claims(all, version);
  check_claims(certificate, budget);
  return certificate.stacks.empty() ? family_of_board(std::move(certificate))
                                    : family_of_stacks(std::move(certificate));
}

/// What the opening leaves must be the two infinite stacks that were proved to be P.
void require_lost(const ClosedSet& set, const FamilyResult& left) {
  const Stacks& stacks = set.position;
  if (!set.opening || !set.families.empty()) reject("with 'left' it needs an opening, and no families");
  const bool is_solid =
      stacks.axis == left.stack_proof->stacks.axis && stacks.bases.size() <= Stacks::kMost &&
      !stacks.bases.empty() && stacks.heights.size() == stacks.bases.size() &&
      stacks.heights.front() == kEndless && set.opening->stack < stacks.bases.size() &&
      std::ranges::all_of(
          stacks.bases,
          [&](const Cell& base) { return base.size() == stacks.axis && std::ranges::min(base) > 0; });
  if (!is_solid) reject("its stacks are not those of a solid");
  const Cell bite = stacks.bite(*set.opening);
  if (!stacks.solid().allows(bite) || stacks.solid().after(bite) != left.stack_proof->stacks.solid())
    reject("'left' is not about what the opening leaves");
  if (!left.stack_proof->infinite_wins().empty()) reject("what the opening leaves is not P");
}

FamilyResult check_closed_set(const JsonValue& all, ClosureCheck check, const Budget& budget) {
  const auto set = std::make_shared<const ClosedSet>(read_closed_set(all));
  FamilyResult result;
  if (const auto left = all.member("left")) {
    if (version_of(*left) != kVersionOfTwoStacks) reject("'left' is no certificate of two stacks");
    result = check_patterns(*left, kVersionOfTwoStacks, budget);
    require_lost(*set, result);
  } else if (check == nullptr) {
    throw InputError(
        worded("the certificate is about a solid; only '{chomp family}' checks it, in a build with "
               "the library isl"));
  } else if (const auto gap = check(*set, [&] { budget.check(); })) {
    reject(*gap);
  }
  result.closed_set = set;
  return result;
}

std::string text_of_patterns(const FamilyResult& proved) {
  const reference::Certificate certificate = claims_of(proved);
  std::vector<std::string> stacks;
  stacks.reserve(certificate.stacks.size());
  for (const std::vector<int>& base : certificate.stacks)
    stacks.push_back(fmt::format("[{}]", fmt::join(base, ",")));
  // That of a board stays in the version that every release reads.
  std::string text = fmt::format(R"({{"format":"{}","version":{},)", kFormat,
                                 stacks.empty() ? kVersionOfBoards : kVersionOfTwoStacks);
  text += stacks.empty() ? fmt::format(R"("{}")", certificate.is_core ? "core" : "below")
                         : fmt::format(R"("stacks":[{}],"heights")", fmt::join(stacks, ","));
  text += fmt::format(R"(:[{}],"parts":[)", fmt::join(certificate.shape, ","));
  for (const reference::Claim& part : certificate.parts) {
    text += &part == certificate.parts.data() ? "\n" : ",\n";
    text += fmt::format(R"({{"shape":[{}],"period":{},"start":{},"offsets":[{}],"before":[{}])",
                        fmt::join(part.shape, ","), part.period,
                        part.start ? std::to_string(*part.start) : "null", fmt::join(part.offsets, ","),
                        fmt::join(part.before, ","));
    if (!stacks.empty()) text += fmt::format(R"(,"infinite":"{}")", part.is_lost_when_infinite ? 'P' : 'N');
    text += '}';
  }
  return text + "\n]}";
}

}  // namespace

std::string certificate_text(const FamilyResult& proved) {
  if (!proved.closed_set) return text_of_patterns(proved) + "\n";
  return fmt::format(R"({{"format":"{}","version":{},{}{}}})"
                     "\n",
                     kFormat, kVersionOfClosedSets, closed_set_keys(*proved.closed_set),
                     proved.stack_proof ? R"(,"left":)" + text_of_patterns(proved) : "");
}

bool looks_like_certificate(std::string_view start) {
  return start.find(fmt::format("\"{}\"", kFormat)) != std::string_view::npos;
}

FamilyResult check_certificate(std::string_view text, const Budget& budget, ClosureCheck check) {
  budget.require("the certificate", cost_of_parsing(text));
  const JsonValue all = parse_certificate(text);
  const int version = version_of(all);
  return version == kVersionOfClosedSets ? check_closed_set(all, check, budget)
                                         : check_patterns(all, version, budget);
}

void check_families(const FamilyResult& claimed, const Budget& budget) {
  check_claims(claims_of(claimed), budget);
}

}  // namespace chomp
