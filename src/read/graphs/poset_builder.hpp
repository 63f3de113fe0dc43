#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read/files/line_kinds.hpp"
#include "read/files/record.hpp"
#include "rules/poset.hpp"

namespace chomp {

/// A graph is the poset of its vertices and edges, and a simplicial complex that of its faces.
enum class Structure : std::uint8_t { kPoset, kGraph, kComplex };

enum class ReadAs : std::uint8_t {
  kUnsaid,
  kEdges,      ///< Each line is one pair of names, and what follows them is its weight or its attributes.
  kPairs,      ///< Each (u, v) or u-v is a pair, however many a line has.
  kAdjacency,  ///< Each line is a name, and then its neighbours or the elements above it.
};

/// What the user has said, to choose where a file has two readings.
struct PosetOptions {
  Structure structure = Structure::kPoset;
  ReadAs read_as = ReadAs::kUnsaid;
  std::optional<bool> has_header;
  /// Whether an edge that is given twice is two edges.
  std::optional<bool> keeps_repeats;
  Notes notes = ignore_note;
};

/// A poset, and how much was read to make it.
struct ReadPoset {
  Poset poset;
  std::size_t points = 0;  ///< Elements, or a graph's vertices.
  std::size_t pairs = 0;   ///< Different relations, or a graph's edges.
};

enum class Link : std::uint8_t {
  kListed,     ///< If it is given twice, that may be one edge or two.
  kNeighbour,  ///< Of an adjacency list, which may have each edge from both its ends.
  kLiteral,    ///< The format says that a loop, or a repeated edge, is meant as one.
};

/// Its members throw InputError for what is no poset, and LimitError for too many elements.
class PosetBuilder {
 public:
  explicit PosetBuilder(const PosetOptions& options) : options_(options) {}

  /// The index of an element or vertex, which is added if it is new. Names that differ only in Unicode
  /// composition are one.
  std::size_t point(std::string_view name);
  /// An edge, or a relation with the lower element first.
  void link(std::size_t first, std::size_t second, Link link = Link::kListed);
  /// The face of a complex with these points, which is added with all that it contains.
  std::size_t face(std::vector<std::size_t> points);
  /// Adds the points that a file counts and does not name. They are numbered from 1, unless it names 0.
  void count_points(std::size_t count);

  ReadPoset finish(const Budget& budget) &&;

 private:
  std::size_t add(std::string name, std::vector<std::size_t> ends = {});
  void name_faces();
  void close(std::size_t element, const Budget& budget);

  const PosetOptions& options_;
  std::map<std::string, std::size_t> indices_;
  std::map<std::vector<std::size_t>, std::size_t> faces_;  // The first with these points, in order.
  std::vector<std::vector<std::size_t>> ends_;             // The points of an edge or a face.
  std::vector<std::vector<std::size_t>> above_;
  std::map<std::pair<std::size_t, std::size_t>, int>
      mentions_;  // Of the second, as a neighbour of the first.
  std::vector<std::size_t> path_;
  ReadPoset read_;
};

[[noreturn]] void refuse_size_of_poset();

}  // namespace chomp
