#include "engines/poset/poset_search.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace chomp {

void PosetSearch::note_bytes(std::size_t payload) {
  constexpr std::size_t kBytesPerEntry = 96;
  watch_(bytes_ += static_cast<double>(kBytesPerEntry + payload));
}

char32_t PosetSearch::kind_of(const Remains& part, const PartGraph& graph) {
  // nauty cannot be stopped, and on larger graphs it can take seconds.
  constexpr std::size_t kMostLabelled = 200;
  const Labelling labelling = labeller_ != nullptr && graph.graph.colours.size() <= kMostLabelled
                                  ? labeller_(graph.graph)
                                  : Labelling();
  std::string form = graph.form(labelling);
  auto known = by_form_.find(form);
  if (known == by_form_.end()) {
    note_bytes(sizeof(Kind) + form.size() + (2 * part.size()) +
               (2 * sizeof(Element) * graph.elements.size()));
    known = by_form_.emplace(std::move(form), static_cast<char32_t>(kinds_.size())).first;
    kinds_.push_back(describe(part, graph, labelling));
  }
  note_bytes(part.size());
  return by_part_[part] = known->second;
}

PosetSearch::Kind PosetSearch::describe(const Remains& part, const PartGraph& graph,
                                        const Labelling& labelling) const {
  Kind kind{.example = part};
  const std::vector<Element>& elements = graph.elements;
  // A move with an earlier image is left out. The first of each orbit has none.
  std::vector<bool> is_copy(elements.size());
  for (const std::vector<int>& symmetry : labelling.symmetries) {
    const std::vector<int> images = graph.images(symmetry);
    Remains fixed = part;
    bool is_own_inverse = true;
    for (std::size_t place = 0; place < images.size(); ++place) {
      const auto image = static_cast<std::size_t>(images[place]);
      is_own_inverse = is_own_inverse && std::cmp_equal(images[image], place);
      if (image != place) flip(fixed, elements[place]);
      if (image != place) is_copy[std::max(image, place)] = true;
    }
    const auto takes_none_fixed = [&](const int& image) {
      const auto place = static_cast<std::size_t>(&image - images.data());
      return std::cmp_equal(image, place) || diagram_.after(fixed, elements[place]) == fixed;
    };
    if (!kind.unpaired && is_own_inverse && std::ranges::all_of(images, takes_none_fixed))
      kind.unpaired = fixed;
  }
  if (!kind.unpaired && labelling.order.empty()) kind.unpaired = without_twins(part, graph);
  for (std::size_t place = 0; place < elements.size(); ++place) {
    if (!is_copy[place]) kind.moves.push_back(elements[place]);
  }
  return kind;
}

// Two elements with nothing above them, and the same below, pair off.
std::optional<Remains> PosetSearch::without_twins(const Remains& part, const PartGraph& graph) const {
  std::vector<bool> is_covered(diagram_.size());
  for (const Element element : graph.elements) {
    for (const Element lower : diagram_.covered_by(element)) is_covered[lower] = true;
  }
  Remains left = part;
  std::map<std::vector<Element>, Element> single;
  for (const Element element : graph.elements) {
    if (is_covered[element]) continue;
    const std::span<const Element> lower = diagram_.covered_by(element);
    const auto [twin, is_first] = single.emplace(std::vector(lower.begin(), lower.end()), element);
    if (is_first) continue;
    flip(left, element);
    flip(left, twin->second);
    single.erase(twin);
  }
  return left == part ? std::nullopt : std::optional(left);
}

int PosetSearch::grundy(const Remains& remains) {
  watch_(bytes_);
  if (const auto known = by_part_.find(remains); known != by_part_.end())
    return grundy_of_kind(known->second);
  int sum = 0;
  for (const Remains& part : diagram_.parts_of(remains)) sum ^= grundy_of_part(part);
  return sum;
}

int PosetSearch::grundy_of_part(const Remains& part) {
  char32_t id = 0;
  if (const auto known = by_part_.find(part); known != by_part_.end()) {
    id = known->second;
  } else {
    const PartGraph graph(diagram_, part);
    if (graph.elements.size() == 1) return 1;
    if (const auto formula = graph.is_graph ? grundy_by_formula(graph.graph) : std::nullopt) {
      methods_.insert(formula->name);
      return formula->grundy;
    }
    methods_.insert("search up to symmetry");
    id = kind_of(part, graph);
  }
  return grundy_of_kind(id);
}

int PosetSearch::grundy_of_kind(char32_t id) {
  Kind& kind = kinds_[id];
  if (kind.grundy) return *kind.grundy;
  if (kind.unpaired) return kind.grundy.emplace(grundy(*kind.unpaired));
  std::vector<bool> is_reached(kind.moves.size() + 1);
  for (const Element move : kind.moves) {
    const auto left = static_cast<std::size_t>(grundy(diagram_.after(kind.example, move)));
    if (left < is_reached.size()) is_reached[left] = true;
  }
  std::size_t missing = 0;
  while (missing < is_reached.size() && is_reached[missing]) ++missing;
  return kind.grundy.emplace(static_cast<int>(missing));
}

PosetSearch::Kinds PosetSearch::kinds_of(const Remains& remains) {
  watch_(bytes_);
  if (const auto known = by_part_.find(remains); known != by_part_.end()) return {known->second};
  Kinds kinds;
  for (const Remains& part : diagram_.parts_of(remains)) {
    if (const auto known = by_part_.find(part); known != by_part_.end()) {
      kinds += known->second;
      continue;
    }
    const PartGraph graph(diagram_, part);
    kinds += kind_of(part, graph);
    if (const auto formula = graph.is_graph ? grundy_by_formula(graph.graph) : std::nullopt)
      kinds_[kinds.back()].grundy = formula->grundy;
  }
  std::ranges::sort(kinds);
  return kinds;
}

int PosetSearch::grundy_of_kinds(const Kinds& kinds) {
  int sum = 0;
  for (const char32_t kind : kinds) sum ^= grundy_of_kind(kind);
  return sum;
}

const std::vector<PosetSearch::Kinds>& PosetSearch::options_of(char32_t id) {
  Kind& kind = kinds_[id];
  if (!kind.options.empty()) return kind.options;
  std::vector<Kinds> options;
  options.reserve(kind.moves.size());
  for (const Element move : kind.moves) options.push_back(kinds_of(diagram_.after(kind.example, move)));
  note_bytes(2 * sizeof(Kinds) * options.size());
  return kind.options = std::move(options);
}

PosetSearch::Kinds PosetSearch::replaced(const Kinds& kinds, char32_t kind, const Kinds& pieces) {
  Kinds left;
  left.reserve(kinds.size() + pieces.size());
  std::ranges::merge(kinds, pieces, std::back_inserter(left));
  left.erase(std::ranges::lower_bound(left, kind));
  return left;
}

int PosetSearch::length(const Kinds& kinds) {
  if (const auto known = lengths_.find(kinds); known != lengths_.end()) return known->second;
  const int sum = grundy_of_kinds(kinds);
  int best = 0;
  for (auto kind = kinds.begin(); kind != kinds.end(); kind = std::upper_bound(kind, kinds.end(), *kind)) {
    for (const Kinds& pieces : options_of(*kind)) {
      // The winner looks only at the moves that win.
      if (sum != 0 && (sum ^ grundy_of_kind(*kind) ^ grundy_of_kinds(pieces)) != 0) continue;
      const int own = length(replaced(kinds, *kind, pieces)) + 1;
      best = sum == 0 || best == 0 ? std::max(best, own) : std::min(best, own);
    }
  }
  note_bytes(sizeof(char32_t) * kinds.size());
  return lengths_[kinds] = best;
}

}  // namespace chomp
