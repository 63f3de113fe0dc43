#pragma once

#include <span>
#include <string>

#include "write/teaching/sketch.hpp"
#include "write/words.hpp"

namespace chomp {

/// How many of something were read, so that a misreading shows.
struct Tally {
  std::string_view key;  ///< In the plural.
  std::size_t count = 0;
};

/// "3 vertices and 1 edge"
std::string tallies_text(std::span<const Tally> tallies);

/// How a position of some game, and its moves, are shown.
class GameView {
 public:
  virtual ~GameView() = default;

  /// "5,5,3"
  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual std::string title() const { return "Position " + name(); }
  /// The first fields of its reply.
  virtual void write_fields(Tree& tree) const = 0;
  /// The last fields of its reply.
  [[nodiscard]] virtual std::span<const Tally> tallies() const { return {}; }
  /// If it is a finite board, which is then drawn.
  [[nodiscard]] virtual const Position* board() const { return nullptr; }
  /// Lines to show in place of a board.
  [[nodiscard]] virtual std::string drawing() const { return ""; }
  /// A small picture, with a move marked unless that is empty.
  [[nodiscard]] virtual Sketch sketch(const Cell& /*move*/) const { return {}; }
  [[nodiscard]] virtual std::string lengths_note(const ReplyStyle& style) const {
    return known_sentence(style);
  }

  /// Whether its moves are called bites. Those are written as cells, unless the members below say otherwise.
  [[nodiscard]] virtual bool has_bites() const { return true; }
  [[nodiscard]] virtual std::string move_text(const Cell& move, BiteStyle style) const {
    return bites_text({&move, 1}, style);
  }
  virtual void write_move(Tree& tree, const Cell& move, BiteStyle style) const {
    has_bites() ? write_bite(tree, move, style) : tree.text(move_text(move, style));
  }
  /// Within an entry of `moves`.
  virtual void write_move_fields(Tree& tree, const Cell& move, BiteStyle style) const {
    tree.key("bite");
    write_move(tree, move, style);
  }
  /// The order in which winning moves are listed.
  [[nodiscard]] virtual bool comes_first(const Cell& first, const Cell& second, BiteStyle /*style*/) const {
    return first < second;
  }
};

}  // namespace chomp
