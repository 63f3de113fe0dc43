#include "read/graphs/many_graphs.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <utility>

// NOLINTNEXTLINE(bugprone-reserved-identifier): nauty's headers use the C keyword.
#define _Thread_local thread_local
#include <gtools.h>

namespace chomp {
namespace {

/// nauty wants the line's end, and reads a long size without looking for that end.
std::string as_nauty_line(std::string_view text) { return std::string(text) + "\n" + std::string(8, '\0'); }

}  // namespace

bool is_whole_graph6(std::string_view text) {
  const std::string_view body = text.substr(text.find_first_of(":&") == 0 ? 1 : 0);
  const bool has_long_size = body.starts_with('~');
  // A size of six characters, after "~~", is far past any limit here.
  if (body.size() < (has_long_size ? 4 : 1) || body.starts_with("~~") ||
      !std::ranges::all_of(body, [](char c) { return c >= '?' && c <= '~'; }))
    return false;
  std::string line = as_nauty_line(text);
  return (graphsize(line.data()) > SMALLN) == has_long_size && checkgline(line.data()) == 0;
}

ReadPoset read_graph6(std::string_view text, const PosetOptions& options, const Budget& budget) {
  const bool is_directed = text.starts_with('&');
  std::string line = as_nauty_line(text);
  int points = 0;
  std::size_t pairs = 0;
  stringcounts(line.data(), &points, &pairs);
  const bool has_too_many_edges = options.structure == Structure::kGraph && pairs > 2 * kMaxPosetElements;
  if (std::cmp_greater(points, kMaxPosetElements) || has_too_many_edges) refuse_size_of_poset();
  budget.require("the graph", {.memory_bytes = 2 * sizeof(int) * static_cast<double>(pairs)});
  SG_DECL(lists);
  const std::unique_ptr<sparsegraph, void (*)(sparsegraph*)> owner(&lists,
                                                                   [](sparsegraph* own) { SG_FREE(*own); });
  int loops = 0;
  if (pairs > 0) stringtosparsegraph(line.data(), &lists, &loops);

  PosetBuilder builder(options);
  for (int point = 0; point < points; ++point) builder.point(std::to_string(point));
  for (std::size_t point = 0; pairs > 0 && std::cmp_less(point, points); ++point) {
    for (const int neighbour :
         std::span(lists.e + lists.v[point], static_cast<std::size_t>(lists.d[point]))) {
      const auto other = static_cast<std::size_t>(neighbour);
      // Two arcs may stand for one edge, but a loop is meant as one, and so is a repeat in sparse6.
      if (is_directed) builder.link(point, other, point == other ? Link::kLiteral : Link::kListed);
      if (!is_directed && other <= point) builder.link(other, point, Link::kLiteral);
    }
  }
  return std::move(builder).finish(budget);
}

}  // namespace chomp
