#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "planner/engine.hpp"

namespace chomp {

/// The values within a solid that lies along its best axes, as the stack table or the diagonal sieve keeps
/// them.
class KeptSolid final : public KeptSolve {
 public:
  using BitesOf = decltype(LookUps::bites_of);

  KeptSolid(Value value, Solid whole, std::string method, std::uint64_t bytes, BitesOf bites_of)
      : value_(value),
        whole_(std::move(whole)),
        method_(std::move(method)),
        bytes_(bytes),
        bites_of_(std::move(bites_of)) {}
  [[nodiscard]] std::uint64_t bytes() const override { return bites_of_ ? bytes_ : 0; }
  void release() override { bites_of_ = nullptr; }

  [[nodiscard]] const std::string& method() const { return method_; }
  [[nodiscard]] bool serves(Value wanted, const Solid& inner) const {
    return bites_of_ && value_ == wanted && inner.axes() == whole_.axes() &&
           takes(inner.sides(), whole_.sides()) &&
           std::ranges::none_of(whole_.corners(), [&](const Cell& corner) { return inner.allows(corner); });
  }
  /// For solids that it serves when they are along these axes.
  [[nodiscard]] SharedLookUps along(const std::vector<std::size_t>& axes) const {
    return shared({.method = method_, .bites_of = [this, axes](const Solid& solid) {
                     auto bites = bites_of_(solid.along(axes));
                     for (auto& [cell, left] : bites) cell = widened(cell, axes, solid.axes());
                     return bites;
                   }});
  }

 private:
  Value value_;
  Solid whole_;
  std::string method_;
  std::uint64_t bytes_;
  BitesOf bites_of_;
};

}  // namespace chomp
