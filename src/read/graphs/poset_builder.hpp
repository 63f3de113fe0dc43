#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "read/files/line_kinds.hpp"
#include "rules/poset.hpp"

namespace chomp {

/// A graph is the poset of its vertices, and above them its edges, which are named "u-v".
enum class Structure : std::uint8_t { kPoset, kGraph };

/// A poset, and how much was read to make it.
struct ReadPoset {
  Poset poset;
  std::size_t points = 0;  ///< Elements, or vertices.
  std::size_t pairs = 0;   ///< Different relations, or edges.
};

/// Its members throw InputError for what is no poset or no simple graph, and LimitError for too many
/// elements.
class PosetBuilder {
 public:
  explicit PosetBuilder(Structure structure) : structure_(structure) {}

  /// The index of an element or vertex, which is added if it is new. Names that differ only in Unicode
  /// composition are one.
  std::size_t point(std::string_view name);
  /// An edge, or a relation with the lower element first. False if it is there already.
  bool link(std::size_t first, std::size_t second);
  /// Tells of one that was given again.
  void count_repeat(std::size_t first, std::size_t second);

  ReadPoset finish(const Budget& budget, const Notes& notes) &&;

 private:
  std::size_t add(std::string name);
  void note_near_twins(const Notes& notes) const;
  void name_edges();
  void close(std::size_t element, const Budget& budget);

  Structure structure_;
  std::map<std::string, std::size_t> indices_;
  std::set<std::pair<std::size_t, std::size_t>> pairs_;
  std::map<std::size_t, std::pair<std::size_t, std::size_t>> ends_;  // By edge.
  std::vector<std::string> names_;
  std::vector<std::vector<std::size_t>> above_;
  std::vector<std::vector<bool>> takes_;
  std::vector<std::size_t> path_;
  std::size_t repeats_ = 0;
  std::string first_repeat_;
};

[[noreturn]] void refuse_size_of_poset();

}  // namespace chomp
