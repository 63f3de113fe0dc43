// The game on any finite poset. A position falls into connected parts, and isomorphic parts are of one
// *kind*. Its Grundy value is the exclusive or of those of its parts. Its length depends on all their kinds
// at once.
//
// If a symmetry is its own inverse, and all below an element that it fixes are fixed too, then the other
// elements pair off: a move at one is answered at its partner. So the part has the Grundy value of the fixed
// elements alone.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engines/poset/part_graph.hpp"

namespace chomp {

class PosetSearch {
 public:
  /// The kinds of a position's parts, in order.
  using Kinds = std::u32string;
  /// Is called often, with the bytes that the memo takes. It may throw.
  using Watch = std::function<void(double bytes)>;

  /// The labeller may be null.
  PosetSearch(const Diagram& diagram, Labeller labeller, Watch watch)
      : diagram_(diagram), labeller_(labeller), watch_(std::move(watch)) {}

  int grundy(const Remains& remains);
  Kinds kinds_of(const Remains& remains);
  bool is_lost(const Kinds& kinds) { return grundy_of_kinds(kinds) == 0; }
  /// The winner hurries and the loser stalls.
  int length(const Kinds& kinds);
  /// What is left when one part of this kind falls into these pieces.
  static Kinds replaced(const Kinds& kinds, char32_t kind, const Kinds& pieces);

  /// What has given Grundy values so far, in words.
  [[nodiscard]] const std::set<std::string_view>& methods() const { return methods_; }

 private:
  struct Kind {
    Remains example;
    /// One of each set that the symmetries take into each other.
    std::vector<Element> moves;
    /// What is left of the example once some pairs are cancelled, if there are any.
    std::optional<Remains> unpaired;
    std::optional<int> grundy;
    /// What each of the moves leaves.
    std::vector<Kinds> options;
  };

  char32_t kind_of(const Remains& part, const PartGraph& graph);
  [[nodiscard]] Kind describe(const Remains& part, const PartGraph& graph, const Labelling& labelling) const;
  [[nodiscard]] std::optional<Remains> without_twins(const Remains& part, const PartGraph& graph) const;
  int grundy_of_part(const Remains& part);
  int grundy_of_kind(char32_t id);
  int grundy_of_kinds(const Kinds& kinds);
  const std::vector<Kinds>& options_of(char32_t id);
  void note_bytes(std::size_t payload);

  const Diagram& diagram_;
  Labeller labeller_;
  Watch watch_;
  double bytes_ = 0;
  std::deque<Kind> kinds_;
  std::unordered_map<std::string, char32_t> by_form_;
  std::unordered_map<Remains, char32_t> by_part_;
  std::unordered_map<Kinds, int> lengths_;
  std::set<std::string_view> methods_;
};

}  // namespace chomp
