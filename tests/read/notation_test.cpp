// Typed and drawn positions. The expected readings are those of docs/reference/input.md.
#include "read/notation.hpp"

#include <gmock/gmock.h>

#include <utility>

#include "chomp/error.hpp"
#include "read/files/grid.hpp"
#include "support/boards.hpp"

namespace chomp::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Cases = std::vector<std::pair<std::string, std::string>>;

std::string read_rows(const std::string& text, Notation notation = {}) {
  return to_string(parse_position(text, notation));
}

std::string read_drawn(const std::string& text, const GridOptions& options = {}) {
  const Budget budget({});
  LineReader lines(source_of(text), budget);
  return to_string(read_grid(lines, options));
}

TEST(Notation, ReadsListsAsPeopleWriteThem) {
  for (const char* text : {"5,5,3",
                           "5 5 3",
                           "5;5;3",
                           "[5, 5, 3]",
                           "(5,5,3)",
                           "{5,5,3}",
                           "5,5,3,0,0",
                           "5,5,3,",
                           " 5  5 3 ",
                           "5\t5\t3",
                           "(Position [5, 5, 3], Lose_in 2)",
                           "Position [5,5,3]",
                           "5^2,3",
                           "5^{2},3",
                           "\"5,5,3\"",
                           "5.0,5.0,3.0",
                           "5E+00,5.00,0.3e1",
                           "5,5,3  P  lose in 8",
                           "5,5,3  P",
                           "5,\u00A05,\u00A03"}) {
    EXPECT_EQ(read_rows(text), "5,5,3") << text;
  }
  EXPECT_EQ(read_rows("(5, 2^2, 1)"), "5,2,2,1");
  EXPECT_EQ(read_rows("5,2²,1"), "5,2,2,1");
  EXPECT_EQ(parse_position("5,1¹²").rows(), 13);
  EXPECT_EQ(read_rows("010"), "10");
  EXPECT_EQ(read_rows("1"), "1");
  EXPECT_EQ(read_rows("[1, 4, 5]", {.bottom_up = true}), "5,4,1");
  EXPECT_EQ(read_rows("3,1,1,1", {.columns = true}), "4,1,1");
}

TEST(Notation, ReadsRectanglesAsPeopleWriteThem) {
  for (const char* text :
       {"5x7", "5X7", "5 × 7", "5*7", "5-by-7", "5 by 7", "$5\\times7$", "05x07", "5\3277"}) {
    EXPECT_EQ(read_rows(text), "7,7,7,7,7") << text;
    EXPECT_EQ(parse_box(text), (Box{5, 7})) << text;
  }
  EXPECT_EQ(parse_box("08x10"), (Box{8, 10}));
  EXPECT_THROW(parse_box("5,5,3"), InputError);
}

TEST(Notation, HintsThatDigitsMayBeRows) {
  EXPECT_EQ(read_rows("321"), "321");
  EXPECT_THAT(reading_hint("321").value_or(""), HasSubstr("3,2,1 is 3 rows"));
  EXPECT_FALSE(reading_hint("7") || reading_hint("100") || reading_hint("123") || reading_hint("3,2"));
}

TEST(Notation, RefusalsNameTheCause) {
  for (const auto& [text, cause] :
       Cases{{"[1, 4, 5]", "--bottom-up reads it as [5,4,1]"},
             {"3,5,2", "row 2 is longer than row 1"},
             {"5,0,3", "row 3 is longer than row 2"},
             {"0x5", "there is no board"},
             {"0", "there is no board"},
             {"", "there is no board"},
             {"[]", "there is no board"},
             {"-3", "entry 1, '-3', is negative"},
             {"4,3.5", "entry 2, '3.5', is not a whole number"},
             {"5,,3", "entry 2 is empty"},
             {"99999999999999999999", "entry 1, '99999999999999999999', is too large"},
             {"5,000", "thousands"},
             {"5 5 3\t2", "mixes separators"},
             {"5,5,3;2", "mixes separators"},
             {"5,5 3", "mixes separators"},
             {"2^30*3^20", "divisor game"},
             {"3x3x3", "two sides"},
             {"5x", "columns is empty"},
             {"[5,5,3", "entry 1"},
             {"###", "--grid"}}) {
    EXPECT_THAT([&] { read_rows(text); }, ThrowsMessage<InputError>(HasSubstr(cause))) << text;
  }
}

TEST(Notation, HugeBoardsAreRefusedBeforeTheyAreBuilt) {
  for (const char* text : {"1^9223372036854775807", "2,1^10000000", "99999999999x2", "2x999999999999"}) {
    EXPECT_THROW(read_rows(text), LimitError) << text;
  }
  EXPECT_THROW(read_rows("99999999999", {.columns = true}), LimitError);
}

TEST(Notation, ReadsBackWhatItWrites) {
  EXPECT_TRUE(holds([] {
    const Board board = any_board();
    CHOMP_REQUIRE(board_of(parse_position(to_string(position_of(board)))) == board);
    CHOMP_REQUIRE(board_of(position_of(board).transposed()) == reference::transpose(board));
  }));
}

TEST(Notation, ReadsBites) {
  for (const char* text : {"3 4", "3,4", "(3,4)", "D3", "d3"})
    EXPECT_EQ(parse_bite(text, {}), (Bite{3, 4})) << text;
  EXPECT_EQ(parse_bite("AB2", {}), (Bite{2, 28}));
  EXPECT_EQ(parse_bite("3,2", {.zero_based = true, .column_first = true}), (Bite{3, 4}));
  for (const char* text : {"", "3", "3,4,5", "D", "D-3"})
    EXPECT_THROW(parse_bite(text, {}), InputError) << text;
}

TEST(Grid, ReadsDrawnBoards) {
  for (const char* text : {"###\n##\n",
                           "# # #\n# # .\n. . .\n",
                           "XXX\r\nXX-",
                           "ooo\noo_",
                           "\n  OOO\n  OO\n\n",
                           "***\n**",
                           "111\n110",
                           "1,1,1\n1,1,0",
                           "■■■\n■■",
                           "P##\n##",
                           " #, #, #, 0\n #, #, 0, 0",
                           "Xoo\noo",
                           "☠️ # #\n# #",
                           "##\n###",
                           "##.\nP##",
                           "[[1,1,1],[1,1,0]]",
                           "[1,1,1],[1,1,0]",
                           "[[true, true, true], [true, true, false]]",
                           "[[ True  True  True]\n [ True  True False]]",
                           "[\n[\n1,\n1,\n1\n],\n[\n1,\n1,\n0\n]\n]",
                           "{(0,0),(0,1),(0,2),(1,0),(1,1)}",
                           "[(2, 2), (1, 1), (1, 2), (1, 3), (2, 1)]",
                           "🟥🟫🟫\n🟫🟫⬜"}) {
    EXPECT_EQ(read_drawn(text), "3,2") << text;
  }
  EXPECT_EQ(read_drawn("ooo\nooX", {.gaps = "X"}), "3,2");
}

TEST(Grid, PassesOverLabelsFramesAndTitles) {
  for (const char* text :
       {"    1 2 3 4\n 1  P * * *\n 2  * *\n 3  * *\n",
        "   1 2 3 4\n3: 1 1 0 0\n2: 1 1 0 0\n1: 1 1 1 1\n",
        "  0 1 2 3\n0 1 1 1 1\n1 1 1 0 0\n2 1 1 0 0\n",
        "3 o o . .\n2 o o . .\n1 X o o o\n  a b c d\n",
        "  A B C D\nA X # # # A\nB # # . . B\nC # # . . C\n  A B C D\n",
        " 1234\n1X###\n2##\n3##\n",
        "ABCD\nXooo\noo\noo\n",
        "1. ####\n2. ##\n3. ##\n",
        "+----+\n|X###|\n|##  |\n|##  |\n+----+\n",
        "┌─┬─┬─┬─┐\n│☠│■│■│■│\n├─┼─┼─┼─┤\n│■│■│ │ │\n├─┼─┼─┼─┤\n│■│■│ │ │\n└─┴─┴─┴─┘\n",
        "    1 2 3 4\n  +--------\n1 | X # # #\n2 | # #\n3 | # #\n",
        "  1 2 3 4\n  -------\n1 X # # #\n2 # #\n3 # #\n",
        "| | a | b | c | d |\n|---|---|---|---|---|\n| 1 | P | x | x | x |\n|2|x|x|||\n|3|x|x|||\n",
        ",1,2,3,4\n1,,x,x,x\n2,x,x,,\n3,x,x,,\n",
        "My board\n# as of Monday\n```\n####\n##\n##\n```\n\nWhite to move\n",
        "XX\nXX\n0XXX\n",
        "[[1 1 1 1]\n [1 1 0 0]\n [1 1 0 0]]",
        "1.0,1.0,1.0,1.0\n1.0,1.0,0.0,0.0\n1.0,1.0,0.0,0.0",
        "XX..\nXX..\n.XXX\n",
        " XXX\nXX\nXX\n",
        "  o o o\no o\no o\n",
        "0 1 1 1\n1 1 0 0\n1 1 0 0\n",
        "  1 2 3 4\n1   # # #\n2 # #\n3 # #\n"}) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_EQ(read_drawn(text), "4,2,2"));
  }
  // 0 and 1 are labels only where they cannot be cells.
  for (const auto& [text, rows] :
       Cases{{"1 1 1\n0 0 0", "3"},
             {"0 1\n1 1", "2,2"},
             {"   0\n0  1\n1  1", "1,1"},
             {"1 #\n2 #\n3 #\n4 #\n5 #\n6 #\n7 #\n8 #\n9 #\n10 #", "1,1,1,1,1,1,1,1,1,1"},
             {"  1\n1 1", "2,2"},
             {"  0\n0 X", "1"},
             {".XX", "3"}})
    EXPECT_EQ(read_drawn(text), rows) << text;
}

TEST(Grid, ADamagedRowIsNeitherATitleNorALabel) {
  for (const char* text :
       {"XXOX\nXX", "Xoab\noo", "##a#\n##", "# # a #\n# #", "###\n##\nab#", "X##\n#**", "..XX\nXXXX",
        "    X X\nX X", ".XX\n.XX", "1 # #\n3 #", "  1 2\n1 X #\n3 #", "##\n\nAnother\n\n##"})
    EXPECT_THROW(read_drawn(text), InputError) << text;
}

TEST(Grid, RefusalsNameTheCause) {
  for (const auto& [text, cause] : Cases{{"ooo\nooX", "--gaps"},
                                         {"###\n#.#", "line 2: cell 2 is right of a gap"},
                                         {"###\n# #", "line 2: cell 2 is out of line"},
                                         {"P#\n###", "line 2: with the poison at the top left"},
                                         {"###\nP#", "line 1: with the poison at the bottom left"},
                                         {"##\n\n##", "line 2 is empty"},
                                         {"### ##", "cell 4 is out of line"},
                                         {"1,1,1;1,1,0", "the marks"},
                                         {"#\n#\n.", "draw the poison as P"},
                                         {"4,2\nX###\n#", "is not the board below"},
                                         {"...", "there is no board"}}) {
    EXPECT_THAT([&] { read_drawn(text); }, ThrowsMessage<InputError>(HasSubstr(cause))) << text;
  }
  EXPECT_THROW(read_drawn("###\n##", {.bottom_up = true}), InputError);
}

// Round brackets change nothing, but take the text past the short cut for plain lists.
TEST(Notation, PlainListsAreReadAsAnyOthers) {
  const auto reading = [](const std::string& text, Notation notation) -> std::optional<Position> {
    try {
      return parse_position(text, notation);
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  EXPECT_TRUE(holds([&] {
    const std::string separator = any_in(0, 1) == 0 ? "," : " ";
    std::string text;
    for (const int length : any_board()) text += (text.empty() ? "" : separator) + std::to_string(length);
    if (any_in(0, 1) == 0)
      text.insert(static_cast<std::size_t>(any_in(0, static_cast<int>(text.size()))), 1,
                  any_item(std::string("0, 9")));
    if (any_in(0, 1) == 0) text = "[" + text + "]";
    const Notation notation{.bottom_up = any_in(0, 3) == 0, .columns = any_in(0, 3) == 0};
    CHOMP_REQUIRE(reading(text, notation) == reading("(" + text + ")", notation));
  }));
}

}  // namespace
}  // namespace chomp::testing
