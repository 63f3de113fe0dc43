#include "write/book_certificate.hpp"

#include <algorithm>

#include "runtime/ticker.hpp"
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

void write_claim(Output& out, const CertifiedBook& book) {
  out.print("{} {}\nposition ", reference::kBookFormat,
            book.has_all_openings ? reference::kVersionOfAllOpenings : reference::kVersionOfOneOpening);
  write_certified_rows(out, to_rows(book.position));
  out.write(book.has_all_openings ? "openings" : "opening");
  for (const Bite bite : book.openings)
    out.print(" {}{}{}", bite.row, book.has_all_openings ? ',' : ' ', bite.column);
  out.write(book.openings.empty() ? " none\n" : "\n");
}

struct Claim {
  Position position;
  std::vector<Bite> openings;
  bool others_lose = false;

  [[nodiscard]] std::string text() const {
    if (openings.empty()) return position_text(position) + " is lost for the player to move";
    return fmt::format("{} is won by the {} {}{}", position_text(position),
                       openings.size() == 1 ? "bite" : "bites", bites_text(openings, {}),
                       others_lose ? ", and by no other" : "");
  }

  Tree& write_fields(Tree& tree) const {
    return tree.field("position", position)
        .field("outcome", openings.empty() ? Outcome::kP : Outcome::kN)
        .field("opening", openings.empty() ? std::nullopt : std::optional(openings.front()))
        .field("openings", openings)
        .field("openings_complete", others_lose);
  }
};

}  // namespace

void write_book_certificate(Output& out, const CertifiedBook& book, const Budget& budget) {
  write_claim(out, book);
  out.write("1\n");
  Ticker ticker(budget, "certificate");
  for (double done = 0; const std::uint64_t rank : book.members) {
    ticker.set_fraction(++done / static_cast<double>(book.members.size()));
    ticker.tick();
    write_certified_rows(out, book.losses->rows_of(rank));
  }
  ticker.finish();
  out.print("end {}\n", book.members.size() + 1);
}

Reply unchecked_proof_reply(const CertifiedBook& book) {
  const Claim claim{book.position, book.openings, book.has_all_openings};
  const std::uint64_t members = book.members.size() + 1;
  const auto write_text = [=](Output& out) {
    out.print("The certificate says: {}.\nMembers: {}. It is not checked yet.\n", claim.text(),
              count_text(members));
  };
  return {.text = write_text,
          .fields = [=](Tree& tree) { claim.write_fields(tree).field("members", members); }};
}

Reply book_proof_reply(const reference::BookProof& proof) {
  Claim claim{.position = to_position(proof.position), .others_lose = proof.others_lose};
  for (const auto& [row, column] : proof.openings) claim.openings.push_back({.row = row, .column = column});
  const auto write_text = [claim, &proof](Output& out) {
    out.print("Proved: {}.\n", claim.text());
    out.print("Members: {}. Bites answered: {}.\n", count_text(proof.members), count_text(proof.replies));
  };
  const auto write_fields = [claim, &proof](Tree& tree) {
    claim.write_fields(tree)
        .field("proved", true)
        .field("members", proof.members)
        .field("replies", proof.replies);
  };
  return {.text = write_text, .fields = write_fields};
}

}  // namespace chomp
