#include "engines/reference/book_check.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <span>
#include <tuple>

namespace chomp::reference {
namespace {

using Lengths = std::vector<int>;
using Opening = std::pair<int, int>;
using Words = std::vector<std::string_view>;

template <typename Whole>
Whole positive(std::string_view word) {
  Whole number = 0;
  const auto [stop, error] =
      std::from_chars(std::to_address(word.begin()), std::to_address(word.end()), number);
  if (error != std::errc() || stop != std::to_address(word.end()) || number < 1)
    throw BookFault("a word is no positive number");
  return number;
}

/// Each word is a row's length, or "length^rows".
Lengths lengths_in(const Words& words, std::size_t first) {
  Lengths rows;
  for (std::size_t index = first; index < words.size(); ++index) {
    const std::string_view word = words[index];
    const std::size_t sign = word.find('^');
    const auto count = sign == std::string_view::npos ? 1 : positive<std::size_t>(word.substr(sign + 1));
    if (count > kMostBookCells - rows.size())
      throw BookFault("a position has over 10,000 rows", BookFault::Kind::kTooLarge);
    rows.insert(rows.end(), count, positive<int>(word.substr(0, sign)));
  }
  if (rows.empty() || !std::ranges::is_sorted(rows, std::greater())) throw BookFault("this is no position");
  return rows;
}

std::string name_of(Opening bite) {
  return "(" + std::to_string(bite.first) + "," + std::to_string(bite.second) + ")";
}

Lengths left_by(Opening bite, Lengths rows) {
  const auto [row, column] = bite;
  if (row > std::ssize(rows) || column > rows[static_cast<std::size_t>(row) - 1] || bite == Opening(1, 1))
    throw BookFault("the opening is no legal bite");
  for (auto below = static_cast<std::size_t>(row) - 1; below < rows.size(); ++below)
    rows[below] = std::min(rows[below], column - 1);
  std::erase(rows, 0);
  return rows;
}

/// The positions within a shape that are proved to be won, a bit each.
class Wins {
 public:
  Wins(Lengths shape, const BookSource& source) : shape_(std::move(shape)), fewer_(shape_.size()) {
    constexpr std::uint64_t kMostPositions = std::uint64_t{1} << 48;
    for (std::size_t row = shape_.size(); row-- > 0;) {
      fewer_[row] = {0};
      for (int length = 0; length <= shape_[row]; ++length) {
        const std::uint64_t below =
            row + 1 < shape_.size() ? fewer(row + 1, std::min(length, shape_[row + 1]) + 1) : 1;
        fewer_[row].push_back(fewer_[row].back() + below);
      }
      if (fewer_[row].back() > kMostPositions)
        throw BookFault("there are too many positions to keep a bit for each", BookFault::Kind::kTooLarge);
    }
    bits_ = source.allocate((fewer_[0].back() / 64) + 1);
  }

  [[nodiscard]] bool holds(const Lengths& rows) const {
    return rows.size() <= shape_.size() &&
           std::equal(rows.begin(), rows.end(), shape_.begin(), std::less_equal());
  }

  /// Returns the number of its bites. The spared ones need no answer.
  [[nodiscard]] std::uint64_t require_all_bites_answered(const Lengths& member,
                                                         const std::vector<Opening>& spared = {}) const {
    const std::uint64_t own = place_of(member);
    std::uint64_t bites = 0;
    std::size_t height = member.size();
    for (int kept = 0; kept < member[0]; ++kept) {
      while (member[height - 1] <= kept) --height;
      std::uint64_t place = own;
      const std::size_t top = kept == 0 ? 1 : 0;  // The poison is no bite.
      for (std::size_t row = height; row-- > top; ++bites) {
        place += fewer(row, kept) - fewer(row, member[row]);
        if (((bits_[place / 64] >> (place % 64)) & 1) != 0) continue;
        const Opening bite(static_cast<int>(row) + 1, kept + 1);
        if (std::ranges::count(spared, bite) == 0)
          throw BookFault("no earlier member answers the bite " + name_of(bite));
      }
    }
    return bites;
  }

  /// A bite that left this position was at the end of a row, and took cells from rows that now are as long.
  void add_all_that_bite_to(Lengths lost) {
    lost.resize(shape_.size());
    const std::uint64_t place = place_of(lost);
    for (std::size_t row = 0; row < lost.size(); ++row) {
      if (row == 0 || lost[row] < lost[row - 1])
        put_back(lost, row, row == 0 ? shape_[0] : lost[row - 1], place);
    }
  }

 private:
  /// The ways to fill the rows from this one down, with this one shorter than `length`.
  [[nodiscard]] std::uint64_t fewer(std::size_t row, int length) const {
    return fewer_[row][static_cast<std::size_t>(length)];
  }
  [[nodiscard]] std::uint64_t place_of(const Lengths& rows) const {
    std::uint64_t place = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) place += fewer(row, rows[row]);
    return place;
  }

  void put_back(const Lengths& lost, std::size_t row, int above, std::uint64_t place) {
    const bool goes_on = row + 1 < lost.size() && lost[row + 1] == lost[row];
    const std::uint64_t others = place - fewer(row, lost[row]);
    for (int length = std::min(above, shape_[row]); length > lost[row]; --length) {
      const std::uint64_t won = others + fewer(row, length);
      bits_[won / 64] |= std::uint64_t{1} << (won % 64);
      if (goes_on) put_back(lost, row + 1, length, won);
    }
  }

  Lengths shape_;
  std::vector<std::vector<std::uint64_t>> fewer_;
  std::uint64_t* bits_ = nullptr;
};

class BookChecker {
 public:
  explicit BookChecker(const BookSource& source) : source_(source) {}

  BookProof check() && {
    const Lengths shape = read_claim();
    Wins wins(shape, source_);
    Lengths last;
    Lengths mirror;
    for (; read_line() && words_[0] != "end"; ++proof_.members) {
      Lengths member = lengths_in(words_, 0);
      if (!wins.holds(member)) throw BookFault("this member cannot arise in the game");
      if (member <= last) throw BookFault("this member does not come after the one before it");
      proof_.replies += wins.require_all_bites_answered(member);
      wins.add_all_that_bite_to(member);
      if (std::cmp_less_equal(member[0], shape.size())) {
        mirror.assign(static_cast<std::size_t>(member[0]), 0);
        for (const int length : member)
          std::for_each_n(mirror.begin(), length, [](int& height) { ++height; });
        if (wins.holds(mirror)) wins.add_all_that_bite_to(mirror);
      }
      last = std::move(member);
    }
    if (words_.empty()) throw BookFault("the file is cut short");
    if (words_.size() != 2 || positive<std::uint64_t>(words_[1]) != proof_.members)
      throw BookFault("the count is wrong, as there are " + std::to_string(proof_.members) + " members");
    if (version_ == kVersionOfAllOpenings) {
      require_exactly_these_openings(wins);
    } else if (last != shape) {
      throw BookFault("the last member is not the position that is claimed to be lost");
    }
    if (read_line()) throw BookFault("there is more after the end");
    return std::move(proof_);
  }

 private:
  /// Passes over blank lines and comments. False at the end.
  bool read_line() {
    words_.clear();
    while (words_.empty()) {
      auto next = source_.next_line();
      if (!next) return false;
      line_ = std::move(*next);
      std::string_view rest = std::string_view(line_).substr(0, line_.find('#'));
      while (!rest.empty()) {
        const auto size = static_cast<std::size_t>(
            std::ranges::find_if(rest, [](char c) { return c == ' ' || c == '\t'; }) - rest.begin());
        if (size > 0) words_.push_back(rest.substr(0, size));
        rest.remove_prefix(std::min(size + 1, rest.size()));
      }
    }
    return true;
  }

  void expect(std::string_view word) {
    if (!read_line() || words_[0] != word || words_.size() < 2)
      throw BookFault("a line that starts with '" + std::string(word) + "' should come here");
  }

  void read_one_opening() {
    expect("opening");
    proof_.others_lose = words_ == Words{"opening", "none"};
    if (proof_.others_lose) return;
    if (words_.size() != 3) throw BookFault("an opening is a row and a column, or none");
    proof_.openings = {{positive<int>(words_[1]), positive<int>(words_[2])}};
  }

  void read_all_openings() {
    expect("openings");
    proof_.others_lose = true;
    if (words_ == Words{"openings", "none"}) return;
    for (const std::string_view word : std::span(words_).subspan(1)) {
      const std::size_t comma = word.find(',');
      if (comma == std::string_view::npos) throw BookFault("each opening is a row, a comma and a column");
      const Opening bite(positive<int>(word.substr(0, comma)), positive<int>(word.substr(comma + 1)));
      if (!proof_.openings.empty() && bite <= proof_.openings.back())
        throw BookFault("an opening does not come after the one before it");
      proof_.openings.push_back(bite);
    }
  }

  /// Returns the shape within which the members lie.
  Lengths read_claim() {
    expect(kBookFormat);
    if (words_.size() > 2) throw BookFault("there is more after the version");
    version_ = positive<int>(words_[1]);
    if (version_ > kVersionOfAllOpenings)
      throw BookFault("it is of a later version than this program reads", BookFault::Kind::kLaterVersion);
    expect("position");
    Lengths shape = proof_.position = lengths_in(words_, 1);
    version_ == kVersionOfAllOpenings ? read_all_openings() : read_one_opening();
    for (const Opening& opening : proof_.openings) {
      Lengths left = left_by(opening, proof_.position);
      if (version_ == kVersionOfOneOpening) shape = std::move(left);
    }
    if (std::accumulate(shape.begin(), shape.end(), std::int64_t{0}) > kMostBookCells)
      throw BookFault("the members lie in a shape of over 10,000 cells", BookFault::Kind::kTooLarge);
    return shape;
  }

  void require_exactly_these_openings(const Wins& wins) {
    for (const Opening& opening : proof_.openings) {
      try {
        std::ignore = wins.require_all_bites_answered(left_by(opening, proof_.position));
      } catch (const BookFault& fault) {
        throw BookFault("after the opening " + name_of(opening) + ", " + fault.what());
      }
    }
    proof_.replies +=
        wins.require_all_bites_answered(proof_.position, proof_.openings) - proof_.openings.size();
  }

  const BookSource& source_;
  std::string line_;
  Words words_;
  int version_ = 0;
  BookProof proof_;
};

}  // namespace

BookProof check_book(const BookSource& source) { return BookChecker(source).check(); }

}  // namespace chomp::reference
