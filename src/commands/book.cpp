#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <optional>

#include "commands/all.hpp"
#include "commands/games/boards.hpp"
#include "commands/picture_files.hpp"
#include "commands/questions.hpp"
#include "write/book_certificate.hpp"
#include "write/teaching/book_pages.hpp"

namespace chomp {
namespace {

void check_book_file(Request& request) {
  const Budget& budget = request.budget;
  const InputFile file = request.input("check");
  LineReader lines(file.source(), budget);
  std::uint64_t number = 1;
  Pages bits;
  const auto next_line = [&]() -> std::optional<std::string> {
    budget.check();
    auto line = lines.next();
    if (!line) return std::nullopt;
    number = line->number;
    return std::move(line->text);
  };
  const auto allocate = [&](std::uint64_t words) {
    budget.hold("the check", static_cast<double>(words * sizeof(std::uint64_t)));
    bits = Pages(words * sizeof(std::uint64_t));
    return bits.as<std::uint64_t>();
  };
  try {
    request.reply(book_proof_reply(reference::check_book({.next_line = next_line, .allocate = allocate})));
  } catch (const reference::BookFault& fault) {
    using enum reference::BookFault::Kind;
    const std::string why = fmt::format("{}, line {}: {}", file.name(), number, fault.what());
    if (fault.kind == kLaterVersion) throw InputError(why);
    if (fault.kind == kTooLarge) throw LimitError(why);
    throw RejectedCertificate("the certificate is no proof: " + why);
  }
}

bool fits_a_certificate(const Position& position) {
  return position.rows() <= reference::kMostBookCells && position.cols() <= std::numeric_limits<int>::max();
}

OutputFile* book_certificate_file(const Request& request, const Position& position) {
  OutputFile* const file = certificate_file(request, [&](const InputFile& old) {
    const auto first = old.lines(request.budget).next();
    return first && first->text.starts_with(reference::kBookFormat);
  });
  if (file != nullptr && !fits_a_certificate(position))
    throw LimitError("the position of a certificate may have 10,000 rows, and 2 billion columns");
  return file;
}

/// Where the last --bite has left a lost position, the claim is that this bite wins the board before it.
CertifiedBook with_chosen_opening(CertifiedBook book, GamePtr game, const Request& request) {
  const std::vector<std::string> bites = request.arguments.all("bite");
  if (bites.empty() || !book.openings.empty()) return book;
  for (const std::string& bite : std::span(bites).first(bites.size() - 1))
    game = game->after(read_bite(*game, bite, request), request.budget);
  if (game->board() == nullptr || !fits_a_certificate(*game->board())) return book;
  book.position = *game->board();
  book.openings = {bite_of(read_bite(*game, bites.back(), request))};
  return book;
}

void write_all_openings(Request& request, const Position& position, OutputFile* certificate) {
  const auto book = request.solve(plan_all_openings(request.solver, position, request.budget));
  if (!book) return;
  request.write_to(certificate, [&](Output& out) { write_book_certificate(out, *book, request.budget); });
  request.reply(unchecked_proof_reply(*book));
}

void write_book(Request& request, const Book& book, const Format& format, OutputFile* file) {
  if (format.name == "html") {
    require_printable(book);
    request.write_to(file,
                     [&](Output& out) { write_book_pages(out, book, lessons_of(book, request.budget)); });
    return;
  }
  ReplyStyle style = request.style;
  if (style.known.empty()) style.known = {"families"};
  ShownBook shown{.book = book, .style = style, .with_replies = request.arguments.has("replies")};
  if (shown.with_replies || book.size() <= kMostShapesDrawn) shown.lessons = lessons_of(book, request.budget);
  try {
    if (format.face != Format::Face::kRows)
      shown.shortcuts = find_shortcuts(request.solver, book, request.budget);
  } catch (const LimitError& limit) {
    shown.why_no_shortcuts = limit.message();
  }
  reply_to(request, shown.reply(), format, file);
}

void run_book(Request& request) {
  const Arguments& arguments = request.arguments;
  if (request.format().name == "html" && arguments.has("all-openings"))
    throw InputError(worded("{--all-openings} has no pages to print"));
  if (arguments.has("check")) {
    if (request.format().name == "html") throw InputError(worded("{--check} has no pages to print"));
    check_book_file(request);
    return;
  }
  if (!arguments.has("position")) throw InputError("give a position, such as 4x7, or a certificate to check");
  const GamePtr unbitten = read_boards(request);
  const GamePtr game = as_finite_board(after_bites(unbitten, request), request);
  require_picture_name(arguments, "output", "a book; name a file such as book.html, to print from a browser");
  OutputFile* const certificate = book_certificate_file(request, *game->board());
  if (arguments.has("all-openings")) {
    write_all_openings(request, *game->board(), certificate);
    return;
  }
  const std::optional<Book> solved = solve_book(request, *game->board());
  if (!solved) return;
  const Book& book = *solved;
  // The files come first, in case the reader closes the pipe.
  if (certificate != nullptr) {
    const CertifiedBook whole =
        with_chosen_opening(certify(request.solver, book, request.budget), unbitten, request);
    request.write_to(certificate, [&](Output& out) { write_book_certificate(out, whole, request.budget); });
  }
  write_pages_or_reply(request, "the book", [&](const Format& format, OutputFile* file) {
    write_book(request, book, format, file);
  });
}

}  // namespace

Command book_command() {
  Parameter known = known_parameter();
  known.help =
      "What you know by heart: 'families' (the default), 'none', a FILE of P-positions, or a certificate";
  Parameter output = output_parameter();
  output.help = "Write the book to this file: .html for pages to print, or .txt, .json, .csv or .tsv";
  const Parameters own{
      position_parameter(),
      bite_parameter(),
      known,
      {.name = "replies", .help = "Add the reply to every bite, in the order in which to learn them"},
      output,
      {.name = "certificate", .value = "FILE", .help = "Write the proof to this file", .is_local = true},
      {.name = "all-openings",
       .help = "In place of a book, write only a proof of which bites win, and that all others lose",
       .is_local = true,
       .needs = "certificate",
       .excludes = {"known", "replies", "output"}},
      {.name = "check",
       .value = "FILE",
       .help = "Check a certificate, and say what it proves",
       .is_local = true,
       .excludes = {"position", "bite", "known", "replies", "output", "certificate", "dry-run"}}};
  return {
      .name = "book",
      .summary = "A complete strategy: few positions that answer every defence",
      .examples = {"chomp book 4x7", "chomp book 6x7 -o book.html",
                   "chomp book 8x10 --all-openings --certificate proof.txt", "chomp book --check proof.txt"},
      .parameters = own + format_parameter({"html"}) + solving_parameters(),
      .run = run_book};
}

}  // namespace chomp
