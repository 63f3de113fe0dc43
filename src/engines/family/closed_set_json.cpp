#include "engines/family/closed_set_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engines/family/certificate_json.hpp"

namespace chomp {
namespace {

namespace json = certificate_json;

std::string heights_json(const Rows& heights) {
  std::vector<std::string> words;
  for (const int height : heights) words.push_back(height == kEndless ? R"("w")" : std::to_string(height));
  return fmt::format("[{}]", fmt::join(words, ","));
}

template <typename List>
std::string lists_json(const std::vector<List>& lists) {
  std::vector<std::string> words;
  words.reserve(lists.size());
  for (const List& list : lists) words.push_back(fmt::format("[{}]", fmt::join(list, ",")));
  return fmt::format("[{}]", fmt::join(words, ","));
}

int as_height(const JsonValue& value, const char* key) {
  const int height = json::as_number(value, key);
  if (height < 0) json::reject(fmt::format("'{}' holds a negative number", key));
  return height;
}

Rows heights_at(const JsonValue& object, const char* key) {
  Rows heights;
  for (const JsonValue& height : json::list_at(object, key))
    heights.push_back(height.text() == "w" ? kEndless : as_height(height, key));
  return heights;
}

}  // namespace

std::string closed_set_keys(const ClosedSet& set) {
  std::string text = fmt::format(
      R"("stacks":{},"heights":{},"opening":{},"families":[)", lists_json(set.position.bases),
      heights_json(set.position.heights),
      set.opening ? fmt::format(R"({{"stack":{},"height":{}}})", set.opening->stack, set.opening->height)
                  : "null");
  for (const LinearFamily& family : set.families) {
    text += &family == set.families.data() ? "\n" : ",\n";
    text += fmt::format(R"({{"base":{},"steps":{})", heights_json(family.base), lists_json(family.steps));
    if (!family.steals.empty()) text += fmt::format(R"(,"steals":[{}])", fmt::join(family.steals, ","));
    text += '}';
  }
  return text + "\n]";
}

ClosedSet read_closed_set(const JsonValue& all) {
  ClosedSet set{.position = {.heights = heights_at(all, "heights")}};
  for (const JsonValue& place : json::list_at(all, "stacks")) {
    const std::vector<int> coordinates = json::as_numbers(place, "stacks");
    set.position.bases.emplace_back(coordinates.begin(), coordinates.end());
    set.position.axis = coordinates.size();
  }
  if (const JsonValue opening = json::value_at(all, "opening"); !opening.is_null()) {
    set.opening = {.stack = static_cast<std::size_t>(as_height(json::value_at(opening, "stack"), "stack")),
                   .height = as_height(json::value_at(opening, "height"), "height")};
  }
  for (const JsonValue& family : json::list_at(all, "families")) {
    LinearFamily& own = set.families.emplace_back(LinearFamily{.base = heights_at(family, "base")});
    for (const JsonValue& step : json::list_at(family, "steps"))
      own.steps.push_back(json::as_numbers(step, "steps"));
    if (!family.member("steals")) continue;
    for (const JsonValue& top : json::list_at(family, "steals"))
      own.steals.push_back(static_cast<std::size_t>(as_height(top, "steals")));
  }
  return set;
}

}  // namespace chomp
