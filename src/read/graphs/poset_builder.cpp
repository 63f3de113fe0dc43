#include "read/graphs/poset_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

#include "read/files/unicode.hpp"
#include "read/json_value.hpp"
#include "read/text.hpp"

namespace chomp {

void refuse_size_of_poset() {
  throw LimitError(fmt::format(
      "a poset may have {} elements, a graph as many vertices and edges, and a complex as many faces",
      kMaxPosetElements));
}

std::size_t PosetBuilder::add(std::string name, std::vector<std::size_t> ends) {
  if (ends_.size() == kMaxPosetElements) refuse_size_of_poset();
  read_.poset.names.push_back(std::move(name));
  ends_.push_back(std::move(ends));
  above_.emplace_back();
  return ends_.size() - 1;
}

std::size_t PosetBuilder::point(std::string_view name) {
  const auto [entry, is_new] = indices_.try_emplace(composed(name), ends_.size());
  if (is_new) add(entry->first);
  return entry->second;
}

void PosetBuilder::link(std::size_t first, std::size_t second, Link link) {
  if (options_.structure == Structure::kPoset) {
    // Lists of all related pairs have each element with itself.
    if (first == second || std::ranges::count(above_[first], second) > 0) return;
    above_[first].push_back(second);
    ++read_.pairs;
    return;
  }
  const std::vector<std::string>& names = read_.poset.names;
  if (first == second && link != Link::kLiteral)
    throw InputError(quote(names[first]) + " is paired with itself; for a loop, write DOT or sparse6");
  if (link == Link::kNeighbour && ++mentions_[{first, second}] <= mentions_[{second, first}]) return;
  if (!faces_.try_emplace({std::min(first, second), std::max(first, second)}, ends_.size()).second) {
    if (options_.keeps_repeats == false) return;
    if (!options_.keeps_repeats && link != Link::kLiteral)
      throw InputError(
          worded("{} and {} are paired twice, which may be one edge or two; say {--repeats once} or "
                 "{--repeats each}",
                 quote(names[first]), quote(names[second])));
  }
  const std::size_t edge = add("", {first, second});
  above_[first].push_back(edge);
  above_[second].push_back(edge);
  ++read_.pairs;
}

std::size_t PosetBuilder::face(std::vector<std::size_t> points) {
  std::ranges::sort(points);
  if (std::ranges::adjacent_find(points) != points.end()) throw InputError("a facet has one vertex twice");
  if (points.size() == 1) return points.front();
  if (const auto known = faces_.find(points); known != faces_.end()) return known->second;
  if (points.size() >= std::bit_width(kMaxPosetElements)) refuse_size_of_poset();
  std::vector<std::size_t> sides;
  for (std::size_t left_out = points.size(); left_out-- > 0;) {
    std::vector<std::size_t> side = points;
    std::erase(side, points[left_out]);
    sides.push_back(face(std::move(side)));
  }
  for (const std::size_t side : sides) above_[side].push_back(ends_.size());
  read_.pairs += sides.size();
  return faces_[points] = add("", points);
}

void PosetBuilder::count_points(std::size_t count) {
  const std::size_t first = indices_.contains("0") ? 0 : 1;
  for (std::size_t number = first; number < first + count; ++number) point(std::to_string(number));
  if (indices_.size() != count)
    throw InputError(
        fmt::format("it counts {} points, but names others than those from {} on", count, first));
}

/// An edge or a face is named "u-v". Where something else has that name too, its points are put in quotes.
/// Edges between the same points differ by primes.
void PosetBuilder::name_faces() {
  std::vector<std::string>& names = read_.poset.names;
  const auto joined = [&](std::size_t element, bool has_quotes) {
    std::string name;
    for (const std::size_t end : ends_[element])
      name += "-" + (has_quotes ? json_string(names[end]) : names[end]);
    return ends_[element].empty() ? names[element] : name.substr(1);
  };
  std::map<std::string, std::set<std::vector<std::size_t>>> meanings;
  for (std::size_t element = 0; element < names.size(); ++element)
    meanings[joined(element, false)].insert(ends_[element]);
  std::set<std::string> taken(names.begin(), names.end());
  for (std::size_t element = 0; element < names.size(); ++element) {
    if (ends_[element].empty()) continue;
    names[element] = joined(element, meanings[joined(element, false)].size() > 1);
    while (!taken.insert(names[element]).second) names[element] += "'";
  }
}

void PosetBuilder::close(std::size_t element, const Budget& budget) {
  auto& [names, takes] = read_.poset;
  if (!takes[element].empty()) return;
  if (auto step = std::ranges::find(path_, element); step != path_.end()) {
    constexpr std::size_t kLongestShown = 50;
    std::string cycle;
    for (; step != path_.end() && cycle.size() < kLongestShown; ++step)
      cycle += in_brief(names[*step]) + " < ";
    throw InputError(fmt::format("the relations have a cycle, so they are no partial order: {}{}{}", cycle,
                                 step == path_.end() ? "" : "... < ", in_brief(names[element])));
  }
  path_.push_back(element);
  std::vector<bool> taken(names.size());
  for (const std::size_t high : above_[element]) {
    if (taken[high]) continue;
    budget.check();
    close(high, budget);
    for (std::size_t other = 0; other < taken.size(); ++other)
      taken[other] = taken[other] || takes[high][other];
  }
  taken[element] = true;
  takes[element] = std::move(taken);
  path_.pop_back();
}

ReadPoset PosetBuilder::finish(const Budget& budget) && {
  constexpr double kCopiesOfName = 4;
  double bytes = bytes_of_poset(ends_.size());
  for (const auto& ends : ends_) {
    for (const std::size_t end : ends)
      bytes += kCopiesOfName * static_cast<double>(read_.poset.names[end].size());
  }
  budget.require("the elements", {.memory_bytes = bytes});
  name_faces();
  read_.poset.takes.resize(ends_.size());
  for (std::size_t element = 0; element < ends_.size(); ++element) close(element, budget);
  read_.points = options_.structure == Structure::kGraph ? indices_.size() : ends_.size();
  return std::move(read_);
}

}  // namespace chomp
