// Every parser of users' text, behind one signature, for libFuzzer and for the tests of what it has found.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engines/reference/book_check.hpp"
#include "read/divisors.hpp"
#include "read/files/choices.hpp"
#include "read/files/figure.hpp"
#include "read/files/grid.hpp"
#include "read/files/position_reader.hpp"
#include "read/graphs/poset_file.hpp"
#include "read/quantities.hpp"
#include "write/words.hpp"

namespace chomp::testing {

inline constexpr std::array<std::string_view, 8> kReaders{"notation", "positions", "choices", "grid",
                                                          "heights",  "poset",     "graph",   "book"};

/// A parser may refuse anything, but only with a short message.
inline void require_short(const std::string& message) {
  constexpr std::size_t kLongest = 800;
  if (message.size() > kLongest) throw std::logic_error("a message is too long: " + message);
}

template <typename Read>
void attempt(const Read& read) {
  require_short(Record<bool>::of(0, [&] { return read(), true; }).error);
}

/// What is read must be the same when it is written and read again.
inline void read_notation(std::string_view text, const Budget& budget) {
  attempt([&] {
    for (const Solid& part : parse_game(text, {}, budget)) {
      const auto again =
          Record<Solid>::of(0, [&] { return parse_game(solid_text(part), {}, Budget({})).at(0); });
      if (again.content != part)
        throw std::logic_error(solid_text(part) + " is not read back: " + again.error);
    }
  });
  attempt([&] { parse_boards(text, {.bottom_up = true, .columns = true}, budget); });
  attempt([&] { parse_sides_of_box(text, budget); });
  attempt([&] { parse_cell(text, 2, {}); });
  attempt([&] { parse_cell(text, 3, {.zero_based = true, .column_first = true}); });
  attempt([&] { parse_size(std::string(text), "a size"); });
  attempt([&] { parse_seconds(std::string(text), "a time"); });
  // Testing huge numbers for primes is slow, and no part of reading.
  if (text.size() < 60) attempt([&] { DivisorGame::of_primes("2,3,5").take(text); });
}

inline void read_poset_in_every_way(std::string_view text, Structure structure, const Budget& budget) {
  for (const PosetOptions& options :
       {PosetOptions{.structure = structure, .notes = require_short},
        PosetOptions{structure, static_cast<ReadAs>(text.size() % 4), text.size() % 3 == 0,
                     text.size() % 5 < 2, require_short}}) {
    attempt([&] {
      LineReader lines(source_of(text), budget);
      read_posets(lines, options, [](const Record<ReadPoset>& record) { require_short(record.error); });
    });
  }
}

inline void read_book_certificate(LineReader& lines) {
  std::vector<std::uint64_t> bits;
  const auto next_line = [&] {
    const auto line = lines.next();
    return line ? std::optional(line->text) : std::nullopt;
  };
  const auto allocate = [&](std::uint64_t words) {
    if (words > 10'000) throw LimitError("too large");
    bits.resize(words);
    return bits.data();
  };
  try {
    reference::check_book({.next_line = next_line, .allocate = allocate});
  } catch (const reference::BookFault& fault) {
    require_short(fault.what());
  }
}

/// Throws only for a fault of the parser.
inline void read_as(std::string_view reader, std::string_view text) {
  Budget budget({.memory_bytes = 20'000'000, .time_limit_seconds = 5});
  LineReader lines(source_of(text), budget);
  attempt([&] {
    if (reader == "notation") {
      read_notation(text, budget);
    } else if (reader == "positions") {
      read_positions(source_of(text), {.notes = require_short}, budget,
                     [](const auto& record) { require_short(record.error); });
    } else if (reader == "choices") {
      for_each_choice(InputFile("text", text), {.box = Box{3, 5}}, budget, require_short,
                      [](const Record<Choice>& record) { require_short(record.error); });
    } else if (reader == "grid") {
      read_grid(lines, {.notes = require_short});
    } else if (reader == "book") {
      read_book_certificate(lines);
    } else if (reader == "heights") {
      read_heights(lines, require_short);
    } else {
      read_poset_in_every_way(text, reader == "poset" ? Structure::kPoset : Structure::kGraph, budget);
      if (reader == "poset") read_poset_in_every_way(text, Structure::kComplex, budget);
    }
  });
}

}  // namespace chomp::testing
