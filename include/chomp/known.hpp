#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "chomp/context.hpp"
#include "chomp/position.hpp"

namespace chomp {

struct Family;

/// P-positions that count as lost in 0, as do their transposes. They change lengths, never outcomes.
class Known {
 public:
  /// The L with equal arms, [a, a-1] and [a, a-2, 2].
  static Known families();

  /// Solves the positions, and adds them if all are P. Throws InputError if one is N, and LimitError if one
  /// cannot be solved.
  void add(std::span<const Position> positions, const Context& context = {});
  /// Checks the text of a certificate, and adds the family that it proves. Throws RejectedCertificate.
  void add_certificate(std::string_view text, const Context& context = {});

  [[nodiscard]] bool has_families() const { return has_families_; }
  /// What add() has added, with the transposes, in rising order.
  [[nodiscard]] const std::vector<Position>& positions() const { return positions_; }

 private:
  friend class KnownEditor;
  friend std::span<const std::shared_ptr<const Family>> certified_families(const Known& known);

  bool has_families_ = false;
  std::vector<std::shared_ptr<const Family>> certified_;
  std::vector<Position> positions_;
};

}  // namespace chomp
