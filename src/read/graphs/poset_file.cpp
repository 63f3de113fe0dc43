#include "read/graphs/poset_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "chomp/error.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

class PosetBuilder {
 public:
  std::size_t element(const std::string& name) {
    const auto [entry, is_new] = indices_.try_emplace(name, names_.size());
    if (is_new) add(name);
    return entry->second;
  }

  void relate(std::size_t low, std::size_t high) { above_[low].push_back(high); }

  /// The same two vertices make the same edge.
  void join(std::size_t first, std::size_t second) {
    if (!edges_.insert(std::minmax(first, second)).second) return;
    const std::size_t edge = add(names_[first] + "-" + names_[second]);
    relate(first, edge);
    relate(second, edge);
  }

  Poset finish(const Budget& budget) {
    constexpr double kBytesPerElement = 100;
    const auto elements = static_cast<double>(names_.size());
    budget.hold("the elements", elements * (kBytesPerElement + (elements / 8)));
    takes_.resize(names_.size());
    for (std::size_t element = 0; element < names_.size(); ++element) close(element, budget);
    return {.names = std::move(names_), .takes = std::move(takes_)};
  }

 private:
  std::size_t add(std::string name) {
    if (names_.size() == kMaxPosetElements)
      throw LimitError(
          fmt::format("a poset may have {} elements, and a graph as many vertices and edges", names_.size()));
    names_.push_back(std::move(name));
    above_.emplace_back();
    return names_.size() - 1;
  }

  void close(std::size_t element, const Budget& budget) {
    if (!takes_[element].empty()) return;
    if (auto step = std::ranges::find(path_, element); step != path_.end()) {
      std::string cycle;
      for (; step != path_.end(); ++step) cycle += names_[*step] + " < ";
      throw InputError(fmt::format("the relations have a cycle, so they are no partial order: {}{}", cycle,
                                   names_[element]));
    }
    path_.push_back(element);
    std::vector<bool> taken(names_.size());
    for (const std::size_t high : above_[element]) {
      if (taken[high]) continue;
      budget.check();
      close(high, budget);
      for (std::size_t other = 0; other < taken.size(); ++other)
        taken[other] = taken[other] || takes_[high][other];
    }
    taken[element] = true;
    takes_[element] = std::move(taken);
    path_.pop_back();
  }

  std::map<std::string, std::size_t> indices_;
  std::set<std::pair<std::size_t, std::size_t>> edges_;
  std::vector<std::string> names_;
  std::vector<std::vector<std::size_t>> above_;
  std::vector<std::vector<bool>> takes_;
  std::vector<std::size_t> path_;
};

/// The names of one line, and the sign between each two: "," for a comma or semicolon, and none for spaces.
struct Names {
  Line line;
  std::vector<std::string> names;
  std::vector<std::string_view> signs;
};

[[noreturn]] void refuse(const Line& line, std::string_view why) {
  throw InputError(fmt::format("line {}, {}, {}", line.number, quote(line.text), why));
}

/// A name in quotes or brackets may hold anything.
std::string take_name(std::string_view& text, std::span<const std::string_view> signs, const Line& line) {
  constexpr std::string_view kOpening = "\"{([";
  constexpr std::string_view kClosing = "\"})]";
  if (starts_spreadsheet_error(text)) refuse(line, "holds a spreadsheet's error");
  std::size_t end = 1;
  if (const std::size_t kind = kOpening.find(text.front()); kind != kNowhere) {
    end = text.find(kClosing[kind], 1) + 1;
    if (end == 0) refuse(line, "has a quote or bracket that is not closed");
  } else {
    const auto ends_name = [&](std::string_view rest) {
      return rest.find_first_of(" \t,;#") == 0 ||
             std::ranges::any_of(signs, [&](std::string_view sign) { return rest.starts_with(sign); });
    };
    while (end < text.size() && !ends_name(text.substr(end))) ++end;
  }
  std::string name(trimmed(text.substr(0, end), "\""));
  text.remove_prefix(end);
  return name;
}

/// Longer signs come first.
Names names_of(const Line& line, std::span<const std::string_view> signs) {
  Names found{.line = line};
  bool after_comma = false;
  for (std::string_view text = trimmed(line.text); !text.empty() && !starts_remark(text);
       text = trimmed(text)) {
    const auto sign =
        std::ranges::find_if(signs, [&](std::string_view each) { return text.starts_with(each); });
    if (text.front() == ',' || text.front() == ';') {
      after_comma = true;
      text.remove_prefix(1);
    } else if (sign == signs.end()) {
      found.signs.resize(found.names.size(), std::exchange(after_comma, false) ? "," : "");
      found.names.push_back(take_name(text, signs, line));
    } else {
      if (found.signs.size() + 1 != found.names.size())
        refuse(line, fmt::format("has no name before '{}'", *sign));
      found.signs.push_back(*sign);
      text.remove_prefix(sign->size());
    }
  }
  if (!found.names.empty() && found.signs.size() == found.names.size()) refuse(line, "ends with no name");
  return found;
}

/// Whether the line is the header of a spreadsheet's export, or with `reversed` one whose columns are
/// exchanged.
bool is_header(const Names& line, bool reversed) {
  constexpr std::array<std::string_view, 8> kHeaders{"source target", "from to",        "lower upper",
                                                     "low high",      "below above",    "smaller larger",
                                                     "node1 node2",   "vertex1 vertex2"};
  return line.names.size() == 2 && (line.signs[0].empty() || line.signs[0] == ",") &&
         std::ranges::count(kHeaders,
                            lowercase(line.names[reversed ? 1 : 0] + " " + line.names[reversed ? 0 : 1])) > 0;
}

/// Any words can be names, so a title would be read as elements. What gives one away is refused.
void refuse_titles(std::span<const Names> lines) {
  const auto is_spaced = [](const Names& line) { return line.signs.size() == 1 && line.signs[0].empty(); };
  const auto has_sign = [](const Names& line) { return !line.signs.empty() && !line.signs[0].empty(); };
  const auto has_numbers = [](const Names& line) {
    return std::ranges::any_of(
        line.names, [](const std::string& name) { return name.find_first_not_of("0123456789") == kNowhere; });
  };
  if (const auto spaced = std::ranges::find_if(lines, is_spaced);
      spaced != lines.end() && std::ranges::any_of(lines, has_sign))
    refuse(spaced->line, "lacks the sign or comma that other lines have; if it is a title, start it with #");
  for (const Names& line : lines) {
    if (is_header(line, false) || is_header(line, true))
      refuse(line.line, "is a header, but not the first line; start any title with #");
  }
  const auto is_all_numbers = [](const Names& line) {
    return is_digit(line.names.front()[0]) && is_digit(line.names.back()[0]);
  };
  if (lines.size() > 1 && !has_numbers(lines.front()) &&
      std::ranges::all_of(lines.subspan(1), is_all_numbers))
    refuse(lines.front().line,
           "has words where all other lines have numbers; if it is a title or header, start it with #");
}

std::vector<Names> read_names(LineReader& reader, std::span<const std::string_view> signs) {
  std::vector<Names> lines;
  while (const auto line = reader.next()) {
    if (Names found = names_of(*line, signs); !found.names.empty()) lines.push_back(std::move(found));
  }
  const bool is_reversed = !lines.empty() && is_header(lines.front(), true);
  if (is_reversed || (!lines.empty() && is_header(lines.front(), false))) lines.erase(lines.begin());
  if (lines.empty()) throw InputError("it names no element");
  for (Names& line : lines) {
    if (is_reversed) std::ranges::reverse(line.names);
  }
  refuse_titles(lines);
  return lines;
}

std::optional<Poset> from_graph6(std::string_view text, const Budget& budget) {
  constexpr std::string_view kHeader = ">>graph6<<";
  if (text.starts_with(kHeader)) text.remove_prefix(kHeader.size());
  if (text.empty() || !std::ranges::all_of(text, [](char c) { return c >= '?' && c <= '~'; }))
    return std::nullopt;
  const auto six_bits = [&](std::size_t index) { return static_cast<std::size_t>(text[index] - '?'); };
  const std::size_t start = text.front() == '~' ? 4 : 1;
  if (text.size() < start) return std::nullopt;
  const std::size_t vertices =
      start == 1 ? six_bits(0) : (six_bits(1) << 12) | (six_bits(2) << 6) | six_bits(3);
  if (text.size() != start + ((((vertices * vertices) - vertices) / 2 + 5) / 6)) return std::nullopt;
  PosetBuilder graph;
  for (std::size_t vertex = 0; vertex < vertices; ++vertex) graph.element(std::to_string(vertex));
  std::size_t bit = 0;
  for (std::size_t second = 1; second < vertices; ++second) {
    for (std::size_t first = 0; first < second; ++first, ++bit) {
      if (((six_bits(start + (bit / 6)) >> (5 - (bit % 6))) & 1) != 0) graph.join(first, second);
    }
  }
  return graph.finish(budget);
}

Poset read_edge_list(LineReader& lines) {
  constexpr std::array<std::string_view, 4> kSigns{"--", "->", "-", "–"};
  PosetBuilder graph;
  for (auto& [line, names, signs] : read_names(lines, kSigns)) {
    // NetworkX writes an edge's attributes after it.
    if (names.size() == 3 && names[2].starts_with('{')) names.pop_back();
    if (names.size() > 2) refuse(line, "is neither one vertex nor an edge of two");
    const std::size_t first = graph.element(names.front());
    if (names.size() == 1) continue;
    if (names[0] == names[1]) refuse(line, "is a loop, and the graph must be simple");
    graph.join(first, graph.element(names[1]));
  }
  return graph.finish(lines.budget());
}

}  // namespace

Poset poset_of_pairs(std::span<const std::string> names,
                     std::span<const std::pair<std::size_t, std::size_t>> pairs, bool is_graph,
                     const Budget& budget) {
  PosetBuilder poset;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (poset.element(names[index]) != index)
      throw InputError(fmt::format("two elements have the name {}", quote(names[index])));
  }
  for (const auto& [first, second] : pairs) {
    if (std::max(first, second) >= names.size()) throw InputError("a pair names no element");
    if (is_graph && first == second)
      throw InputError(fmt::format("{} has a loop, and the graph must be simple", quote(names[first])));
    if (is_graph) poset.join(first, second);
    if (!is_graph && first != second) poset.relate(first, second);
  }
  return poset.finish(budget);
}

Poset read_poset(LineReader& lines) {
  constexpr std::array<std::string_view, 8> kSigns{"<=", "->", "<", "≤", "→", ">=", ">", "≥"};
  PosetBuilder poset;
  for (const auto& [line, names, signs] : read_names(lines, kSigns)) {
    if (names.size() > 2 && std::ranges::count(signs, "") + std::ranges::count(signs, ",") > 0)
      refuse(
          line,
          "has more than two names; a chain needs < between each two, and a name with spaces needs quotes");
    std::size_t last = poset.element(names.front());
    for (std::size_t index = 0; index < signs.size(); ++index) {
      const std::string_view sign = signs[index];
      const std::size_t next = poset.element(names[index + 1]);
      const bool falls = sign.starts_with('>') || sign == "≥";
      // Lists of all related pairs have each element with itself.
      if (next != last || sign == "<" || sign == ">") poset.relate(falls ? next : last, falls ? last : next);
      last = next;
    }
  }
  return poset.finish(lines.budget());
}

std::vector<Poset> read_graphs(LineReader& lines) {
  std::vector<Poset> graphs;
  while (auto line = lines.next()) {
    const std::string_view text = trimmed(line->text);
    if (text.empty() || starts_remark(text)) continue;
    if (auto graph = from_graph6(text, lines.budget())) {
      graphs.push_back(std::move(*graph));
      continue;
    }
    if (text.starts_with(':') || text.starts_with('&') || text.starts_with(">>"))
      refuse(*line, "is not graph6; sparse6 and digraph6 are not read");
    if (!graphs.empty()) refuse(*line, "is not graph6, as the lines before it are");
    const bool is_one_word = std::ranges::all_of(text, [](char c) { return c >= '?' && c <= '~'; });
    lines.put_back(*line);
    graphs.push_back(read_edge_list(lines));
    if (is_one_word && graphs.front().names.size() == 1)
      refuse(*line, "has the wrong length for graph6, and is no edge");
    return graphs;
  }
  if (graphs.empty()) throw InputError("it names no element");
  return graphs;
}

}  // namespace chomp
