#include "read/graphs/many_graphs.hpp"

#include <algorithm>

#include "read/graphs/names.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

/// Empty for a comment, and for what nauty's programs report on standard error.
std::string_view graph6_in(const Line& line) {
  std::string_view text = trimmed(line.text);
  for (const std::string_view name : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"}) {
    if (text.starts_with(name)) text.remove_prefix(name.size());
  }
  return starts_comment(text) || text.starts_with(">A ") || text.starts_with(">Z ") ? "" : text;
}

bool is_in_alphabet(std::string_view text) {
  if (text.find_first_of(":;&") == 0) text.remove_prefix(1);
  return std::ranges::all_of(text, [](char c) { return c >= '?' && c <= '~'; });
}

ReadPoset read_graph6_line(std::string_view text, const PosetOptions& options, const Budget& budget) {
  const auto refuse = [&](const Message& why) { return InputError(quote(text) + " " + why); };
  if (text.starts_with(';'))
    throw refuse("is incremental sparse6, which is not read; 'copyg -s' converts it");
  if (!is_whole_graph6(text))
    throw refuse(std::string(is_in_alphabet(text) ? "has the wrong length for" : "is not") +
                 worded(" graph6; if the file holds names, say {--read-as edges}"));
  if (options.structure == Structure::kPoset && !text.starts_with('&'))
    throw refuse("has no directions; a poset needs digraph6");
  return read_graph6(text, options, budget);
}

/// "Graph 1, order 4.", or with -q the order alone. Nothing for any other line.
std::optional<std::string_view> order_in(const Line& line) {
  constexpr std::string_view kOrder = ", order ";
  const std::string_view text = line.text;
  const bool is_heading = text.starts_with("Graph ") && contains(text, kOrder);
  const std::string_view order =
      is_heading ? trimmed(text.substr(text.find(kOrder) + kOrder.size()), " .") : text;
  return is_digits(order) ? std::optional(order) : std::nullopt;
}

/// showg lists the neighbours of each vertex, or with -e the two counts and then the ends of all edges.
ReadPoset read_listing(Lines lines, const PosetOptions& options, const Budget& budget) {
  const std::string order(order_in(lines.front()).value_or(""));
  const bool has_edges = lines.size() > 1 && !contains(lines[1].text, ':');
  NameRows rows;
  for (const Line& line : lines.subspan(1)) {
    Pieces numbers = split_items(line.text);
    const bool starts_vertex = numbers.size() > 1 && numbers[1] == ":";
    if (starts_vertex) numbers.erase(numbers.begin() + 1);
    if (!std::ranges::all_of(numbers, is_digits) ||
        (has_edges ? numbers.size() % 2 != 0 : !starts_vertex && rows.empty()))
      refuse_line(line, "is neither a vertex with its neighbours nor a list of edges; give graph6");
    if (starts_vertex) rows.push_back({.line = &line, .form = NameRow::Form::kNeighbours});
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      if (has_edges && index % 2 == 0) rows.push_back({.line = &line});
      rows.back().names.emplace_back(numbers[index]);
    }
  }
  if (has_edges ? rows.empty() || rows.front().names != Cells{order, std::to_string(rows.size() - 1)}
                : std::to_string(rows.size()) != order || !is_adjacency_list(rows) ||
                      !trimmed(lines.back().text).ends_with(';'))
    refuse_line(
        lines.front(),
        "has other numbers of vertices or edges below it, or a listing that is not read; give graph6");
  if (!has_edges) return poset_of_rows(std::move(rows), std::nullopt, options, budget);
  // The vertices are numbered from 0, or with -o1 from 1.
  rows.front().names.clear();
  const bool names_order =
      std::ranges::any_of(rows, [&](const NameRow& row) { return std::ranges::count(row.names, order) > 0; });
  rows.front().names = {names_order ? "1" : "0"};
  return poset_of_rows(std::move(rows), parse_whole_number(order, "the order"), options, budget);
}

}  // namespace

// A name such as "Bo" is a graph in graph6 too. So letters alone are its mark only if no line has a pair.
bool starts_graph6(Lines lines) {
  const std::string_view first = lines.front().text;
  if (is_prose(first) && !is_in_alphabet(trimmed(first)) && first.find_first_of("?@~^`\\{}[]") == kNowhere)
    return false;
  bool is_all_in_alphabet = true;
  bool has_graph = false;
  for (const Line& line : lines) {
    const std::string_view text = graph6_in(line);
    const bool has_own_sign = text.find_first_of("?@~^`\\") != kNowhere || text.find_first_of(":&") == 0;
    if (contains(line.text, "6<<") || (has_own_sign && text.size() > 2 && is_whole_graph6(text))) return true;
    is_all_in_alphabet &= is_in_alphabet(text);
    has_graph |= has_own_sign || is_whole_graph6(text);
  }
  return is_all_in_alphabet && has_graph;
}

void read_graph6_lines(LineReader& reader, const PosetOptions& options, const Visit<ReadPoset>& visit) {
  while (const auto line = reader.next()) {
    if (const std::string_view text = graph6_in(*line); !text.empty())
      visit(Record<ReadPoset>::of(line->number,
                                  [&] { return read_graph6_line(text, options, reader.budget()); }));
  }
}

bool starts_listing(Lines lines) {
  return order_in(lines.front()) &&
         (lines.front().text.starts_with('G') || (lines.size() > 1 && contains(lines[1].text, " : ")));
}

void read_listings(LineReader& reader, const PosetOptions& options, const Visit<ReadPoset>& visit) {
  for (auto line = reader.next(); line;) {
    std::vector<Line> lines{*line};
    const Budget budget = reader.budget();
    // A matrix has numbers alone on its lines too.
    while ((line = reader.next()) &&
           (!order_in(*line) || is_digits(line->text) != is_digits(lines.front().text))) {
      budget.hold("a listing", cost_of_keeping(line->text));
      if (!is_blank(line->text) && !starts_comment(line->text)) lines.push_back(*line);
    }
    visit(Record<ReadPoset>::of(lines.front().number,
                                [&] { return read_listing(lines, options, reader.budget()); }));
  }
}

}  // namespace chomp
