// The game on any finite poset, and on the vertices and edges of a graph.
#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "commands/games/all.hpp"
#include "read/graphs/poset_file.hpp"
#include "read/text.hpp"

namespace chomp {
namespace {

/// A move is an element's index.
class PosetGame final : public Game {
 public:
  PosetGame(std::string name, Poset poset, bool is_graph)
      : name_(std::move(name)),
        poset_(std::make_shared<const Poset>(std::move(poset))),
        is_graph_(is_graph),
        left_(poset_->names.size(), true) {}

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::string title() const override {
    return fmt::format("{}: {} elements. There is no poison, and whoever cannot move loses.", name_,
                       std::ranges::count(left_, true));
  }
  void write_fields(Tree& tree) const override {
    std::vector<std::string_view> elements;
    for (std::size_t element = 0; element < left_.size(); ++element) {
      if (left_[element]) elements.emplace_back(poset_->names[element]);
    }
    tree.field("position", elements);
  }
  [[nodiscard]] std::string lengths_note(const ReplyStyle& /*style*/) const override { return ""; }
  [[nodiscard]] bool has_bites() const override { return false; }
  [[nodiscard]] std::string move_text(const Cell& move, BiteStyle /*style*/) const override {
    return poset_->names[static_cast<std::size_t>(move.front())];
  }

  [[nodiscard]] GameAnalysis analyze(Solver& solver, const Wanted& wanted,
                                     const Budget& budget) const override {
    return analyze_poset(solver, *poset_, left_, wanted, budget);
  }
  [[nodiscard]] Cell parse_move(std::string_view text, BiteStyle /*style*/) const override {
    const std::vector<std::string>& names = poset_->names;
    auto found = std::ranges::find(names, text);
    if (const std::size_t dash = text.find('-'); found == names.end() && is_graph_ && dash != kNowhere)
      found = std::ranges::find(names, fmt::format("{}-{}", text.substr(dash + 1), text.substr(0, dash)));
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
  std::string name_;
  std::shared_ptr<const Poset> poset_;
  bool is_graph_;
  std::vector<bool> left_;
};

std::vector<Poset> read_posets(Request& request, std::string_view parameter, const InputFile& file) {
  const bool are_graphs = parameter == "graph";
  if (const Attachment* attached = request.attachment(parameter))
    return {poset_of_pairs(attached->names, attached->pairs, are_graphs, request.budget)};
  LineReader lines = file.lines(request.budget);
  try {
    return are_graphs ? read_graphs(lines) : std::vector{read_poset(lines)};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.name(), error.what()));
  }
}

std::vector<GamePtr> read_poset_games(Request& request, std::string_view parameter) {
  const InputFile file = request.input(parameter);
  std::vector<Poset> posets = read_posets(request, parameter, file);
  std::vector<GamePtr> games;
  for (Poset& poset : posets) {
    std::string name = posets.size() > 1 ? fmt::format("graph {}", games.size() + 1) : file.name();
    games.push_back(std::make_shared<PosetGame>(std::move(name), std::move(poset), parameter == "graph"));
  }
  return games;
}

}  // namespace

GameSource poset_source() {
  return {.parameter = {.name = "poset",
                        .value = "FILE",
                        .help = "Any finite poset, as relations such as a < b",
                        .is_local = true,
                        .group = "Input"},
          .read = [](Request& request) { return read_poset_games(request, "poset"); }};
}

GameSource graph_source() {
  return {.parameter = {.name = "graph",
                        .value = "FILE",
                        .help = "A graph, as a list of edges or in graph6",
                        .is_local = true,
                        .group = "Input"},
          .read = [](Request& request) { return read_poset_games(request, "graph"); }};
}

}  // namespace chomp
