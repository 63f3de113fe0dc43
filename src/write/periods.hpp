#pragma once

#include <vector>

#include "rules/periods.hpp"
#include "write/words.hpp"

namespace chomp {

/// What `openings --periods` replies: the third rows whose period passes 1.
class ShownPeriods {
 public:
  ShownPeriods(const Periods& periods, Message why_no_start);
  [[nodiscard]] Reply reply() const;

 private:
  void write_text(Output& out) const;
  void write_fields(Tree& tree) const;

  int settled_;
  std::size_t infinite_;
  std::vector<ThirdRowPeriod> varying_;
  Message why_no_start_;  // Empty if all have one.
};

}  // namespace chomp
