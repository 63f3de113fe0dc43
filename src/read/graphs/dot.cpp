#include "read/graphs/many_graphs.hpp"

#include <cgraph.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <tuple>
#include <utility>

#include "read/text.hpp"

namespace chomp {
namespace {

/// cgraph keeps its parser's state in globals, and its callbacks carry none of ours. So there is one of
/// these, under a lock.
struct DotInput {
  std::string_view rest;
  std::string complaint;
  std::size_t nodes = 0;
  double edges = 0;
  double most_edges = 0;

  /// "{a b c} -> {d e f}" makes many edges of little text, so cgraph gets no more once it has made too many.
  [[nodiscard]] bool is_too_large() const { return nodes > kMaxPosetElements || edges > most_edges; }
};

DotInput& dot_input() {
  static DotInput input;
  return input;
}

int give_dot_text(void* /*channel*/, char* buffer, int room) {
  constexpr int kAtOnce = 256;
  DotInput& input = dot_input();
  const std::size_t size =
      input.is_too_large() ? 0 : input.rest.copy(buffer, static_cast<std::size_t>(std::min(room, kAtOnce)));
  input.rest.remove_prefix(size);
  return static_cast<int>(size);
}

void count_dot_object(void* /*state*/, int kind, void* /*object*/) {
  if (kind == AGNODE) ++dot_input().nodes;
  if (kind == AGEDGE) ++dot_input().edges;
}

// NOLINTNEXTLINE(readability-non-const-parameter): cgraph fixes the signature.
int keep_dot_complaint(char* words) {
  dot_input().complaint += words;
  return 0;
}

std::string_view attribute_of(void* object, std::string key) {
  const char* value = agget(object, key.data());
  return value == nullptr ? "" : value;
}

bool is_invisible(void* object) { return contains(attribute_of(object, "style"), "invis"); }

ReadPoset poset_of_dot(Agraph_t* graph, const PosetOptions& options, const Budget& budget) {
  PosetBuilder builder(options);
  std::map<unsigned, Agedge_t*> in_order;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    if (!is_invisible(node)) builder.point(agnameof(node));
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge)) {
      if (!is_invisible(edge)) in_order[static_cast<unsigned>(AGSEQ(edge))] = edge;
    }
  }
  if (agnnodes(graph) == 0) throw InputError("the graph names no element");
  for (const auto& [number, edge] : in_order) {
    Agnode_t* tail = agtail(edge);
    Agnode_t* head = aghead(edge);
    const std::string name =
        fmt::format("the edge from {} to {}", quote(agnameof(tail)), quote(agnameof(head)));
    if (is_invisible(tail) || is_invisible(head))
      throw InputError(name + " is drawn, but one of its ends is invisible; make both invisible, or neither");
    if (options.structure == Structure::kPoset && attribute_of(edge, "dir") == "both")
      throw InputError(name + " has two arrows, so neither end is the lower");
    // Two opposite arrows may stand for one edge.
    const bool is_literal =
        tail == head || agisdirected(graph) == 0 || agedge(graph, head, tail, nullptr, 0) == nullptr;
    if (attribute_of(edge, "dir") == "back") std::swap(tail, head);
    builder.link(builder.point(agnameof(tail)), builder.point(agnameof(head)),
                 is_literal ? Link::kLiteral : Link::kListed);
  }
  return std::move(builder).finish(budget);
}

ReadPoset read_one_graph(const std::string& text, const PosetOptions& options, const Budget& budget) {
  constexpr double kBytesPerEdge = 400;
  constexpr double kMostEdges = 1e6;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  DotInput& input = dot_input();
  input = {.rest = text,
           .most_edges = std::min(kMostEdges, static_cast<double>(budget.memory_bytes()) / kBytesPerEdge)};
  Agiodisc_t reading = AgIoDisc;
  reading.afread = give_dot_text;
  Agiddisc_t naming = AgIdDisc;
  naming.idregister = count_dot_object;
  Agdisc_t callbacks = AgDefaultDisc;
  callbacks.io = &reading;
  callbacks.id = &naming;
  const agusererrf others = agseterrf(keep_dot_complaint);
  agreseterrors();
  const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agread(nullptr, &callbacks), agclose);
  agseterrf(others);
  if (input.nodes > kMaxPosetElements) refuse_size_of_poset();
  if (input.is_too_large())
    throw LimitError(
        fmt::format("the graph has more than {:.0f} edges, which is the limit", input.most_edges));
  // A warning tells of a name such as 2a, which cgraph reads as two.
  if (!input.complaint.empty() || !graph) {
    const std::string_view complaint =
        trimmed(std::string_view(input.complaint).substr(input.complaint.find(' ') + 1));
    throw InputError("the graph is not valid DOT: " +
                     in_brief(complaint.substr(0, complaint.find('\n')), 80));
  }
  return poset_of_dot(graph.get(), options, budget);
}

/// Finds where each graph ends. cgraph is given one at a time with all its quotes and comments closed, since
/// it would carry an open one into the next read, and takes it for no error between two graphs.
class DotCutter {
 public:
  /// Takes the next character or mark off the text. True if that ends a graph.
  bool take(std::string_view& text) {
    const char c = text.front();
    std::size_t size = 1;
    if (open_ == "a quote") {
      size = c == '\\' ? 2 : 1;
      if (c == '"') open_ = "";
    } else if (open_ == "a comment") {
      if (text.starts_with("*/")) std::tie(open_, size) = std::pair("", 2);
    } else if (angles_ > 0 || c == '<') {
      angles_ += (c == '<' ? 1 : 0) - (c == '>' ? 1 : 0);
    } else if (text.starts_with("/*")) {
      std::tie(open_, size) = std::pair("a comment", 2);
    } else if (c == '#' || text.starts_with("//")) {
      size = text.size();
    } else {
      take_plain(c);
    }
    text.remove_prefix(std::min(size, text.size()));
    return has_ended_;
  }
  /// Whether it has met only spaces and whole comments.
  [[nodiscard]] bool is_empty() const { return !has_text_ && open_.empty() && angles_ == 0; }
  [[nodiscard]] std::string_view what_is_open() const { return open_.empty() ? "a graph" : open_; }

 private:
  void take_plain(char c) {
    has_text_ |= !contains(" \t\n", c);
    if (c == '"') open_ = "a quote";
    if (c == '{') ++braces_;
    if (c == '}' && --braces_ <= 0) has_ended_ = true;
  }

  std::string_view open_;
  int angles_ = 0;  // Of a label in HTML.
  int braces_ = 0;
  bool has_text_ = false;
  bool has_ended_ = false;
};

}  // namespace

void read_dot(LineReader& reader, const PosetOptions& options, const Visit<ReadPoset>& visit) {
  const Budget& budget = reader.budget();
  DotCutter cutter;
  std::string text;
  std::uint64_t first = 0;
  for (std::uint64_t last = 0; const auto line = reader.next();) {
    text.append(line->number - std::exchange(last, line->number), '\n');
    if (cutter.is_empty() && (is_blank(line->text) || starts_comment(line->text))) continue;
    for (std::string_view rest = line->text; !rest.empty();) {
      // A line such as "# 7" sets the number that cgraph's messages give the next line.
      if (cutter.is_empty()) text = fmt::format("\n# {}\n", first = line->number);
      const std::string_view start = rest;
      const bool has_ended = cutter.take(rest);
      text += start.substr(0, start.size() - rest.size());
      if (!has_ended) continue;
      visit(Record<ReadPoset>::of(first, [&] { return read_one_graph(text, options, budget); }));
      cutter = {};
    }
    budget.require("a graph", {.memory_bytes = kCopiesOfText * static_cast<double>(text.size())});
  }
  if (!cutter.is_empty())
    visit(
        {.line = first, .error = fmt::format("{} is opened here, and never closed", cutter.what_is_open())});
}

}  // namespace chomp
