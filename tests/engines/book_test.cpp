// Books, their certificates and the drill, held against the plain solver.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "rules/geometry.hpp"
#include "support/families.hpp"
#include "support/replies.hpp"
#include "teach/drill.hpp"
#include "write/book_certificate.hpp"

namespace chomp::testing {
namespace {

using Boards = std::set<Board>;

Board either_way(const Board& board) { return std::max(board, reference::transpose(board)); }

/// What each bite leaves.
std::vector<Board> children_of(const Board& board) {
  std::vector<Board> children;
  for (const Bite bite : legal_bites(position_of(board))) children.push_back(after(board, bite));
  return children;
}

/// The rules of a book, by the plain solver's own bites.
struct BookRules {
  Board start;
  bool knows_families = false;

  [[nodiscard]] bool knows(const Board& board) const {
    return board == Board{1} || (knows_families && reference::in_families(board));
  }
  [[nodiscard]] bool is_book(const Boards& members) const {
    const auto is_held = [&](const Board& board) {
      return knows(board) || members.contains(either_way(board));
    };
    return is_held(start) && std::ranges::all_of(members, [&](const Board& member) {
             return std::ranges::all_of(children_of(member), [&](const Board& bitten) {
               return std::ranges::any_of(children_of(bitten), is_held);
             });
           });
  }

  /// Whether some book has these members, and at most `most` in all. It tries every choice of reply.
  bool can_complete(Boards members, std::size_t most, reference::PlainSolver& plain) const {
    if (members.size() > most) return false;
    const auto is_held = [&](const Board& board) {
      return knows(board) || members.contains(either_way(board));
    };
    for (const Board& member : Boards(members)) {
      for (const Board& bitten : children_of(member)) {
        const std::vector<Board> replies = children_of(bitten);
        if (std::ranges::any_of(replies, is_held)) continue;
        return std::ranges::any_of(replies, [&](const Board& reply) {
          Boards more = members;
          more.insert(either_way(reply));
          return plain.length(reply) % 2 == 0 && can_complete(more, most, plain);
        });
      }
    }
    return true;
  }
};

Book book_of(const Board& board, bool knows_families) {
  Solver solver;
  return make_book(solver, position_of(board),
                   std::make_shared<const Known>(knows_families ? Known::families() : Known()), Search::kNone,
                   Budget({}));
}

Boards members_of(const Book& book) {
  Boards members;
  for (const std::uint64_t rank : book.members.ranks)
    members.insert(either_way(board_of(to_position(book.shown(rank)))));
  return members;
}

TEST(Book, AnswersEveryBiteAndHasNoMemberToSpare) {
  EXPECT_TRUE(holds([] {
    const Board board = any_board();
    assume(position_of(board).cells() <= 32);
    const bool knows_families = any_in(0, 1) == 1;
    const Book book = book_of(board, knows_families);
    const BookRules rules{.start = board_of(book.loss()), .knows_families = knows_families};
    const Boards members = members_of(book);
    CHOMP_REQUIRE(members.size() == book.size() && rules.is_book(members));
    for (const Board& member : members) {
      Boards fewer = members;
      fewer.erase(member);
      CHOMP_REQUIRE(!rules.is_book(fewer));
    }
  }));
}

TEST(Book, NoBookIsSmallerThanTheLowerBound) {
  reference::PlainSolver plain;
  int bounded = 0;
  for (const auto& [board, length] : plain.lengths_below(Board(4, 7))) {
    if (length % 2 == 1 || length == 0) continue;
    for (const bool knows_families : {false, true}) {
      const Book book = book_of(board, knows_families);
      if (book.size() == 0) continue;
      const BookRules rules{.start = board, .knows_families = knows_families};
      EXPECT_FALSE(rules.can_complete({either_way(board)}, book.members.lower_bound - 1, plain));
      EXPECT_TRUE(rules.can_complete({either_way(board)}, book.size(), plain));
      ++bounded;
    }
  }
  EXPECT_GT(bounded, 30);
}

// An integer program found the first three to be the least, and a separate greedy program the other two.
TEST(Book, IsAsSmallAsTheBestKnown) {
  for (const auto& [board, least] : {std::pair("4x7", 8), {"5x8", 35}, {"6x7", 39}}) {
    const Json book = reply(fmt::format("chomp book {}", board));
    EXPECT_EQ(book["size"], least);
    EXPECT_EQ(book["positions"].size(), least);
  }
  EXPECT_LE(book_of(Board(8, 10), true).size(), 445U);
  EXPECT_LE(book_of(Board(12, 13), true).size(), 32'265U);
}

TEST(Book, TakesTheEasiestOpening) {
  for (const char* board : {"8x10", "6x13", "9x10"}) {
    std::set<int> sizes;
    for (const Json& bite : Json(reply(fmt::format("chomp analyze {}", board))["winning_moves"]))
      sizes.insert(reply(fmt::format("chomp book {} --bite '{}'", board, bite.dump()))["size"].get<int>());
    EXPECT_EQ(sizes.size(), 2U);
    EXPECT_EQ(reply(fmt::format("chomp book {}", board))["size"], *sizes.begin());
  }
}

TEST(Book, AFamilyShortensItAsItSays) {
  const ScratchFolder folder;
  const Json shortcuts = reply("chomp book 5x8")["shortened_by"];
  ASSERT_FALSE(shortcuts.empty());
  for (const Json& shortcut : shortcuts) {
    const char* const arms = shortcut.contains("core") ? "core" : "below";
    reply(folder.enter() +
          fmt::format("chomp family --{} '{}' --certificate f.json", arms, shortcut[arms].dump()));
    EXPECT_EQ(reply(folder.enter() + "chomp book 5x8 --known families --known f.json")["size"],
              shortcut["size"]);
    EXPECT_LT(shortcut["size"], 35);
  }
}

TEST(Book, ComesFromATableAndFromAThinHook) {
  const ScratchFolder folder;
  reply(folder.enter() + "chomp table build 9x10 t");
  for (const std::string board : {"8x10", "10x8", "10,10,3^8"})
    EXPECT_EQ(reply(folder.enter() + "chomp book --table t " + board), reply("chomp book " + board));
  EXPECT_EQ(reply(folder.enter() + "chomp book 27x40 --certificate c")["opening"], Json({2, 3}));
  EXPECT_EQ(run(folder.enter() + "chomp book --check c | head -n 1").out,
            "Proved: 27x40 is won by the bite (2,3).\n");
  EXPECT_EQ(reply("chomp book 900000x900000")["size"], 0);
  expect_refusal("chomp book 18x19 --memory 500M --bite 18,19", 3, "would need");
  expect_refusal("chomp book 3x3x3", 2, "one finite board");
}

reference::BookProof checked(const std::vector<std::string>& lines) {
  std::vector<std::uint64_t> bits;
  auto next = lines.begin();
  return reference::check_book(
      {.next_line = [&] { return next == lines.end() ? std::nullopt : std::optional(*next++); },
       .allocate = [&](std::uint64_t words) { return bits.resize(words), bits.data(); }});
}

TEST(BookCertificate, IsAcceptedForEveryBoard) {
  reference::PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const Board board = any_board();
    assume(position_of(board).cells() <= 40);
    Solver solver;
    Output out;
    write_book_certificate(out, certify(solver, book_of(board, any_in(0, 1) == 1), Budget({})), Budget({}));
    const reference::BookProof proof = checked(lines_of(std::string(out.text())));
    CHOMP_REQUIRE(proof.position == board && proof.openings.empty() == (plain.length(board) % 2 == 0));
  }));
}

/// Its members are all P-positions below the board, and with `has_board` the board itself.
std::vector<std::string> lines_with_all_losses(int version, const Board& board, bool has_board,
                                               reference::PlainSolver& plain) {
  std::vector<std::string> lines{fmt::format("chomp-book-certificate {}", version),
                                 fmt::format("position {}", fmt::join(board, " ")), "opening none"};
  for (const auto& [member, length] : plain.lengths_below(board)) {
    if (length % 2 == 0 || (has_board && member == board))
      lines.push_back(fmt::format("{}", fmt::join(member, " ")));
  }
  lines.push_back(fmt::format("end {}", lines.size() - 3));
  return lines;
}

TEST(BookCertificate, NoSetOfMembersProvesThatAWonPositionIsLost) {
  reference::PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const Board board = any_board();
    assume(position_of(board).cells() <= 24);
    const std::vector<std::string> lines = lines_with_all_losses(1, board, true, plain);
    if (plain.length(board) % 2 == 0) {
      CHOMP_REQUIRE(checked(lines).members == lines.size() - 4);
    } else {
      EXPECT_THROW(checked(lines), reference::BookFault);
    }
  }));
}

using Pairs = std::vector<std::pair<int, int>>;

Pairs plain_openings(const Board& board, reference::PlainSolver& plain) {
  Pairs openings;
  for (const Bite bite : legal_bites(position_of(board))) {
    if (plain.length(after(board, bite)) % 2 == 0) openings.emplace_back(bite.row, bite.column);
  }
  return openings;
}

TEST(BookCertificate, OfAllOpeningsProvesThoseOfThePlainSolver) {
  reference::PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const Board board = any_board();
    assume(position_of(board).cells() <= 40);
    Solver solver;
    Output out;
    write_book_certificate(out, plan_all_openings(solver, position_of(board), Budget({})).run(), Budget({}));
    const reference::BookProof proof = checked(lines_of(std::string(out.text())));
    CHOMP_REQUIRE(proof.position == board && proof.others_lose);
    CHOMP_REQUIRE(proof.openings == plain_openings(board, plain));
  }));
}

TEST(BookCertificate, NoSetOfMembersProvesOtherOpenings) {
  reference::PlainSolver plain;
  EXPECT_TRUE(holds([&] {
    const Board board = any_board();
    assume(position_of(board).cells() <= 24);
    std::vector<std::string> lines = lines_with_all_losses(2, board, false, plain);
    const auto check_claim = [&](const std::set<std::pair<int, int>>& openings) {
      lines[2] = openings.empty() ? "openings none" : "openings";
      for (const auto& [row, column] : openings) lines[2] += fmt::format(" {},{}", row, column);
      return checked(lines);
    };
    const Pairs right = plain_openings(board, plain);
    CHOMP_REQUIRE(check_claim({right.begin(), right.end()}).openings == right);
    for (const Bite bite : legal_bites(position_of(board))) {
      std::set wrong(right.begin(), right.end());
      if (const auto [place, is_new] = wrong.emplace(bite.row, bite.column); !is_new) wrong.erase(place);
      EXPECT_THROW(check_claim(wrong), reference::BookFault);
    }
  }));
}

// Kitatai/chomp-memoized-search has the two openings of 8x10.
TEST(BookCertificate, SpeaksOfTheBoardAndItsOpenings) {
  const ScratchFolder folder;
  const auto claim_of = [&](const std::string& arguments) {
    reply(folder.enter() + "chomp book --certificate c " + arguments);
    return lines_of(run(folder.enter() + "chomp book --check c").out).front();
  };
  EXPECT_EQ(claim_of("8x10 --bite 4,9"), "Proved: 8x10 is won by the bite (4,9).");
  EXPECT_EQ(claim_of("9x10 --bite 9,1 --bite 4,9"), "Proved: 8x10 is won by the bite (4,9).");
  EXPECT_EQ(claim_of("4x4 --bite 4,1"), "Proved: 3x4 is won by the bite (2,3).");
  EXPECT_EQ(claim_of("2xw --bite 1,2"), "Proved: 2x1 is won by the bite (2,1).");
  EXPECT_EQ(claim_of("20000x2 --bite 2,1 --bite 1,2"), "Proved: 2 is won by the bite (1,2).");
  EXPECT_EQ(claim_of("8x10 --all-openings"),
            "Proved: 8x10 is won by the bites (4,9) (5,6), and by no other.");
  const Json proof = reply(folder.enter() + "chomp book --check c");
  EXPECT_EQ(proof["openings"], Json::parse("[[4,9],[5,6]]"));
  EXPECT_EQ(proof["openings_complete"], true);
  expect_refusal("chomp book 8x10 --all-openings", 2, "--certificate");
  expect_refusal(folder.enter() + "chomp book 30x30 --all-openings --certificate c", 3, "would need");
}

TEST(BookCertificate, OfEachVersionStillProves) {
  EXPECT_EQ(reply("chomp book --check " CHOMP_SOURCE_DIR "/tests/data/book-2.txt")["openings"],
            Json::parse("[[1,3],[2,2],[3,1]]"));
  EXPECT_EQ(reply("chomp book --check " CHOMP_SOURCE_DIR "/tests/data/book-1.txt")["opening"], Json({3, 4}));
}

TEST(BookCertificate, LeavesOtherFilesAloneAndNamesItsLimits) {
  ScratchFolder folder;
  const std::string notes = folder.write("notes.txt", "my notes\n");
  expect_refusal("chomp book 4x7 --certificate " + notes, 2, "left as it is");
  EXPECT_EQ(read_file(notes), "my notes\n");
  expect_refusal("chomp book --check " + notes, 4, "line 1");
  expect_refusal("chomp book --check " + folder.write("later", "chomp-book-certificate 3\n"), 2,
                 "later version");
  const std::string large = folder.write("large", "chomp-book-certificate 1\nposition 20^20\nopening none\n");
  expect_refusal("chomp book --memory 1G --check " + large, 3, "would need");
}

TEST(Lessons, LeadToEarlierOnesByLegalReplies) {
  for (const Board& board : {Board(6, 7), Board(8, 5)}) {
    const Book book = book_of(board, true);
    const std::vector<Lesson> lessons = lessons_of(book, Budget({}));
    EXPECT_TRUE(std::ranges::is_sorted(lessons, {}, &Lesson::length));
    EXPECT_EQ(lessons.back().position, book.loss());
    for (const Lesson& lesson : lessons) {
      EXPECT_TRUE(
          std::ranges::equal(lesson.answers, legal_bites(lesson.position), {}, &Lesson::Answer::bite));
      for (const auto& [bite, answer, leads_to, is_only] : lesson.answers) {
        const Board left = board_of(lesson.position.after(bite).after(answer));
        EXPECT_TRUE(leads_to ? either_way(left) == either_way(board_of(lessons[*leads_to].position)) &&
                                   lessons[*leads_to].length < lesson.length
                             : left == Board{1} || reference::in_families(left));
      }
    }
  }
}

/// Tries its bites from the last, and takes the first that stays in the book. Returns what it has left.
Boards play_drill_game(Drill& drill, const Book& book, const Boards& members) {
  Boards left;
  for (drill.start_game(); !drill.is_game_over();) {
    if (!drill.is_players_turn()) drill.defend();
    const Position position = drill.position();
    std::vector<Bite> bites =
        position == book.position ? std::vector{book.opening.value_or(Bite{})} : legal_bites(position);
    std::erase_if(bites, [&](Bite bite) {
      return !book.knows(position.after(bite)) &&
             !members.contains(either_way(board_of(position.after(bite))));
    });
    EXPECT_EQ(drill.answer(bites.back()), Drill::Verdict::kRight);
    left.insert(either_way(board_of(drill.position())));
  }
  return left;
}

TEST(Drill, BringsUpEveryMemberWhicheverRepliesThePlayerPrefers) {
  for (const Board& board : {Board(4, 7), Board(7, 6), Board(8, 10)}) {
    const Book book = book_of(board, true);
    const Boards members = members_of(book);
    Drill drill(book, lessons_of(book, Budget({})), 1);
    Boards seen;
    for (std::size_t game = 0; game < book.size() && !drill.left_to_learn().empty(); ++game)
      seen.merge(play_drill_game(drill, book, members));
    EXPECT_TRUE(drill.left_to_learn().empty());
    EXPECT_TRUE(std::ranges::includes(seen, members));
  }
}

TEST(Drill, ReturnsToWhatWasMissed) {
  const Book book = book_of(Board(5, 8), true);
  Drill drill(book, lessons_of(book, Budget({})), 1);
  EXPECT_EQ(drill.answer({.row = 1, .column = 2}), Drill::Verdict::kOtherOpening);
  EXPECT_EQ(drill.position(), book.position);
  while (!drill.is_game_over()) {
    if (!drill.is_players_turn()) drill.defend();
    drill.answer(drill.reveal());
  }
  EXPECT_EQ(drill.left_to_learn().size(), book.size());
  play_drill_game(drill, book, members_of(book));
  EXPECT_LT(drill.left_to_learn().size(), book.size());
}

}  // namespace
}  // namespace chomp::testing
