// Checks the certificate of a book by the rules of the game, as it streams past. It shares no code with any
// solver. docs/reference/certificates.md has the format and the argument.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chomp::reference {

inline constexpr std::string_view kBookFormat = "chomp-book-certificate";
inline constexpr int kVersionOfOneOpening = 1;
inline constexpr int kVersionOfAllOpenings = 2;
/// For the rows of the position, and the cells of the shape within which the members lie.
inline constexpr int kMostBookCells = 10'000;

struct BookProof {
  std::vector<int> position;
  /// These bites win, as rows and columns. With none, the position is P.
  std::vector<std::pair<int, int>> openings;
  bool others_lose = false;
  std::uint64_t members = 0;
  std::uint64_t replies = 0;
};

/// It is about the last line that was read.
struct BookFault : std::runtime_error {
  enum class Kind : std::uint8_t { kNoProof, kLaterVersion, kTooLarge };
  explicit BookFault(const std::string& why, Kind own = Kind::kNoProof)
      : std::runtime_error(why), kind(own) {}
  Kind kind;
};

struct BookSource {
  /// Nothing at the end.
  std::function<std::optional<std::string>()> next_line;
  /// Called once, for so many words of zeros.
  std::function<std::uint64_t*(std::uint64_t)> allocate;
};

/// Throws BookFault.
BookProof check_book(const BookSource& source);

}  // namespace chomp::reference
