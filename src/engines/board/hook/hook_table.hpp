#pragma once

#include <cstdint>
#include <functional>

#include "engines/board/hook/hook_lines.hpp"
#include "engines/board/hook/hook_plan.hpp"

namespace chomp {

/// The outcomes below a hook. Positions stand as in the hook that was planned, however it is solved.
class HookTable {
 public:
  /// Calls its argument with each position that will be looked up.
  using Asked = std::function<void(const HookVisit&)>;

  /// Runs the sieve. Throws LimitError if the plan is refused.
  HookTable(const HookPlan& plan, const Asked& asked, const Budget& budget);

  /// For a position with the hook's core, or one that is smaller both ways. Unless the plan keeps all, it
  /// must have been asked for.
  [[nodiscard]] bool is_p(const Hook& position) const;
  [[nodiscard]] std::uint64_t bytes() const;

 private:
  struct Place {
    Box core;
    std::span<const int> rows;  ///< Never empty.
    std::span<const int> columns;
  };
  [[nodiscard]] Place place_of(const Hook& position) const;
  [[nodiscard]] std::vector<std::uint64_t> lines_of(const Asked& asked, const HookLayout& layout,
                                                    const Budget& budget) const;

  bool is_turned_;
  LinesByCore lines_;
};

}  // namespace chomp
