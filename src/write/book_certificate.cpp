#include "write/book_certificate.hpp"

#include <algorithm>

#include "runtime/ticker.hpp"
#include "teach/wording.hpp"
#include "write/words.hpp"

namespace chomp {
namespace {

void write_certified_rows(Output& out, std::span<const int> rows) {
  constexpr std::ptrdiff_t kShortestRun = 4;
  for (auto row = rows.begin(); row != rows.end() && *row > 0;) {
    if (row != rows.begin()) out.put(' ');
    out.number(*row);
    const auto run = std::find_if(row, rows.end(), [&](int length) { return length != *row; }) - row;
    if (run >= kShortestRun) {
      out.put('^');
      out.number(run);
    }
    row += run >= kShortestRun ? run : 1;
  }
  out.put('\n');
}

}  // namespace

void write_book_certificate(Output& out, const Book& book, const Budget& budget) {
  out.print("{} {}\nposition ", reference::kBookFormat, reference::kBookVersion);
  write_certified_rows(out, to_rows(book.position));
  out.print("opening {}\n1\n", book.opening ? spaced(cell_of(*book.opening)) : "none");
  Ticker ticker(budget, "certificate");
  for (double done = 0; const std::uint64_t rank : book.members.ranks) {
    ticker.set_fraction(++done / static_cast<double>(book.size()));
    ticker.tick();
    write_certified_rows(out, book.losses->rows_of(rank));
  }
  ticker.finish();
  out.print("end {}\n", book.size() + 1);
}

Reply book_proof_reply(const reference::BookProof& proof) {
  const Position position = to_position(proof.position);
  std::optional<Bite> opening;
  if (proof.opening) opening = {.row = proof.opening->first, .column = proof.opening->second};
  const auto write_text = [=, &proof](Output& out) {
    out.print("Proved: {} is {}.\n", position_text(position),
              opening ? "won by the bite " + bite_name(*opening) : "lost for the player to move");
    out.print("Members: {}. Bites answered: {}.\n", count_text(proof.members), count_text(proof.replies));
  };
  const auto write_fields = [=, &proof](Tree& tree) {
    tree.field("position", position)
        .field("outcome", opening ? Outcome::kN : Outcome::kP)
        .field("opening", opening)
        .field("proved", true)
        .field("members", proof.members)
        .field("replies", proof.replies);
  };
  return {.text = write_text, .fields = write_fields};
}

}  // namespace chomp
