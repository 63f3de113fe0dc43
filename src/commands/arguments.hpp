#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "chomp/context.hpp"
#include "commands/command.hpp"

namespace chomp {

inline constexpr int kAnyCount = std::numeric_limits<int>::max();

/// The values of one command's parameters, as text. Its members throw InputError.
class Arguments {
 public:
  using Pairs = std::vector<std::pair<std::string, std::string>>;

  /// Checks them against the command's parameters, so that none is misspelt, missing, or at odds with
  /// another. A flag is set by no value, 1 or true.
  Arguments(const Command& command, Pairs given);

  [[nodiscard]] const Command& command() const { return *command_; }
  [[nodiscard]] const Pairs& pairs() const { return pairs_; }

  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name, std::string_view usual) const;
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<int> count(std::string_view name, int least = 0, int most = kAnyCount) const;
  [[nodiscard]] std::vector<int> counts(std::string_view name, int least = 0, int most = kAnyCount) const;
  [[nodiscard]] std::optional<std::uint64_t> seed() const;

  /// The context, with the limits that are given here in place of its own.
  [[nodiscard]] Context with_limits(Context context) const;

 private:
  void add(const Parameter& parameter, std::string value);
  void check_together() const;

  const Command* command_;
  Pairs pairs_;
};

}  // namespace chomp
