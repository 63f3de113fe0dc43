// The game on any finite poset, on the vertices and edges of a graph, and on the faces of a complex.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "commands/games/all.hpp"
#include "engines/poset/labelling.hpp"
#include "read/graphs/poset_file.hpp"
#include "read/json_value.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

std::vector<Tally> tallies_of(Structure structure, const ReadPoset& read) {
  const bool is_graph = structure == Structure::kGraph;
  return {{is_graph ? "vertices" : "elements", read.points}, {is_graph ? "edges" : "relations", read.pairs}};
}

/// A move is an element's index.
class PosetGame final : public Game {
 public:
  PosetGame(std::string name, ReadPoset read, Structure structure)
      : name_(std::move(name)),
        poset_(std::make_shared<const Poset>(std::move(read.poset))),
        has_edges_(structure != Structure::kPoset),
        tallies_(tallies_of(structure, read)),
        left_(poset_->names.size(), true) {}

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::string title() const override {
    const auto left = static_cast<std::size_t>(std::ranges::count(left_, true));
    return fmt::format("{}: {}{}. There is no poison, and whoever cannot move loses.", name_,
                       tallies_text(tallies_),
                       left == left_.size() ? "" : fmt::format(" were read, and {} moves are left", left));
  }
  [[nodiscard]] std::span<const Tally> tallies() const override { return tallies_; }
  void write_fields(Tree& tree) const override {
    std::vector<std::string_view> elements;
    for (std::size_t element = 0; element < left_.size(); ++element) {
      if (left_[element]) elements.emplace_back(poset_->names[element]);
    }
    tree.field("position", elements);
  }
  [[nodiscard]] std::string lengths_note(const ReplyStyle& /*style*/) const override { return ""; }
  [[nodiscard]] bool has_bites() const override { return false; }
  /// Moves are listed with spaces between them, so a name that has one is put in quotes.
  [[nodiscard]] std::string move_text(const Cell& move, BiteStyle /*style*/) const override {
    const std::string& name = name_of(move);
    const auto needs_quotes = [](char c) { return is_ascii(c) && (c <= ' ' || c == '"'); };
    const bool has_wide_space = contains(name, "\u00A0") || contains(name, "\u3000");
    return name.empty() || has_wide_space || std::ranges::any_of(name, needs_quotes) ? json_string(name)
                                                                                     : name;
  }
  void write_move(Tree& tree, const Cell& move, BiteStyle /*style*/) const override {
    tree.text(name_of(move));
  }

  [[nodiscard]] GameAnalysis analyze(Solver& solver, const Wanted& wanted,
                                     const Budget& budget) const override {
    return analyze_poset(solver, {.poset = poset_.get(), .left = &left_, .labeller = label_with_nauty},
                         wanted, budget);
  }
  [[nodiscard]] Plans plans(Solver& solver, const Wanted& /*wanted*/, const Budget& budget) const override {
    return {solver.plan_of(Moves{.poset = poset_.get(), .left = &left_}, budget)};
  }
  [[nodiscard]] Cell parse_move(std::string_view text, BiteStyle /*style*/) const override {
    const std::vector<std::string>& names = poset_->names;
    auto found = names.end();
    for (const std::string& name : spellings_of(composed(text))) {
      if (found == names.end()) found = std::ranges::find(names, name);
    }
    if (found == names.end()) throw InputError("no element has that name");
    if (!left_[static_cast<std::size_t>(found - names.begin())])
      throw InputError("that element is taken already");
    return {found - names.begin()};
  }
  [[nodiscard]] GamePtr after(const Cell& move, const Budget& /*budget*/) const override {
    auto game = std::make_shared<PosetGame>(*this);
    const std::vector<bool>& taken = poset_->takes[static_cast<std::size_t>(move.front())];
    for (std::size_t element = 0; element < left_.size(); ++element)
      game->left_[element] = left_[element] && !taken[element];
    return game;
  }

 private:
  [[nodiscard]] const std::string& name_of(const Cell& move) const {
    return poset_->names[static_cast<std::size_t>(move.front())];
  }

  /// As typed; without what a reply puts around it; and an edge from its other end.
  [[nodiscard]] std::vector<std::string> spellings_of(const std::string& text) const {
    std::string plain = text.starts_with('\'') ? text.substr(1) : text;
    if (const auto quoted = plain.starts_with('"') ? JsonValue::parse(plain) : std::nullopt)
      plain = quoted->text();
    std::vector<std::string> spellings{text, plain};
    constexpr std::size_t kMostSpellings = 16;
    for (std::size_t dash = 0;
         has_edges_ && spellings.size() < kMostSpellings && (dash = plain.find('-', dash + 1)) != kNowhere;)
      spellings.push_back(plain.substr(dash + 1) + "-" + plain.substr(0, dash));
    return spellings;
  }

  std::string name_;
  std::shared_ptr<const Poset> poset_;
  bool has_edges_;
  std::vector<Tally> tallies_;
  std::vector<bool> left_;
};

PosetOptions poset_options(Request& request, Structure structure) {
  const Arguments& arguments = request.arguments;
  PosetOptions options{.structure = structure, .notes = request.notes()};
  if (arguments.has("header") || arguments.has("no-header")) options.has_header = arguments.has("header");
  const std::string form = arguments.text("read-as", "");
  if (form == "edges") options.read_as = ReadAs::kEdges;
  if (form == "pairs") options.read_as = ReadAs::kPairs;
  if (form == "adjacency") options.read_as = ReadAs::kAdjacency;
  if (arguments.has("repeats")) options.keeps_repeats = arguments.text("repeats") == "each";
  return options;
}

ReadPoset poset_of_object(const Attachment& object, const PosetOptions& options, const Budget& budget) {
  PosetBuilder builder(options);
  for (std::size_t index = 0; const std::string& name : object.names) {
    if (builder.point(name) != index++)
      throw InputError(fmt::format("two elements have the name {}", quote(name)));
  }
  for (const auto& [first, second] : object.pairs) {
    if (std::max(first, second) >= object.names.size()) throw InputError("a pair names no element");
    builder.link(first, second);
  }
  return std::move(builder).finish(budget);
}

template <Structure kStructure>
void read_poset_games(Request& request, const VisitGame& visit) {
  const std::string_view parameter =
      std::array{"poset", "graph", "complex"}.at(static_cast<std::size_t>(kStructure));
  const PosetOptions options = poset_options(request, kStructure);
  const InputFile file = request.input(parameter);
  const auto hand_over = [&](Record<ReadPoset> record, const std::string& name, bool is_alone) {
    visit(std::move(record).then([&](ReadPoset read) -> GamePtr {
      return std::make_shared<PosetGame>(name, std::move(read), kStructure);
    }),
          is_alone);
  };
  // The first waits until it is known whether it is alone.
  Record<ReadPoset> first;
  std::uint64_t count = 0;
  const auto add = [&](Record<ReadPoset> record) {
    if (++count == 1) std::swap(first, record);
    if (count == 2) hand_over(std::exchange(first, {}), fmt::format("{} 1", parameter), false);
    if (count >= 2) hand_over(std::move(record), fmt::format("{} {}", parameter, count), false);
    if (count >= 2) request.budget.restart_clock();
  };
  try {
    if (const Attachment* object = request.attachment(parameter); object != nullptr && object->text.empty()) {
      add({.content = poset_of_object(*object, options, request.budget)});
    } else {
      LineReader lines(file.source(request.budget), request.budget);
      read_posets(lines, options, add);
    }
    if (count == 0) throw InputError("it names no element");
  } catch (const InputError& error) {
    throw InputError(worded("{}: {}", file.name(), error.message()));
  }
  if (count > 1) return;
  if (first.content) request.budget.hold("the elements", bytes_of_poset(first.content->poset.names.size()));
  hand_over(std::move(first), file.name(), true);
}

}  // namespace

Parameters poset_parameters() {
  return {{.name = "header",
           .help = "The first line of the poset or graph is a header",
           .is_local = true,
           .excludes = {"no-header"},
           .group = "Input"},
          {.name = "no-header",
           .help = "It is a pair, whatever it looks like",
           .is_local = true,
           .group = "Input"},
          {.name = "read-as",
           .value = "FORM",
           .help = "What a line of the poset or graph holds, where that is unclear",
           .is_local = true,
           .choices = {"edges", "pairs", "adjacency"},
           .group = "Input"},
          {.name = "repeats",
           .value = "HOW",
           .help = "Whether an edge that is given twice counts once, or each time",
           .is_local = true,
           .choices = {"once", "each"},
           .group = "Input"}};
}

GameSource poset_source() {
  return {.parameter = game_file_parameter(
              "poset", "A finite poset, as relations such as a < b, pairs, a table or DOT"),
          .read = read_poset_games<Structure::kPoset>,
          .tallies = tallies_of(Structure::kPoset, {})};
}

GameSource graph_source() {
  return {
      .parameter = game_file_parameter("graph", "A graph, as edges, adjacency lists, a table, DOT or graph6"),
      .read = read_poset_games<Structure::kGraph>,
      .tallies = tallies_of(Structure::kGraph, {})};
}

GameSource complex_source() {
  return {.parameter = game_file_parameter(
              "complex", "A simplicial complex, as its facets: one on a line, or a list of lists"),
          .read = read_poset_games<Structure::kComplex>,
          .tallies = tallies_of(Structure::kComplex, {})};
}

}  // namespace chomp
