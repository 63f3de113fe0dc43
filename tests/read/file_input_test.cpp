// Files of positions. The expected readings are those of docs/reference/input.md.
#include <gmock/gmock.h>

#include "commands/games/boards.hpp"
#include "read/files/position_reader.hpp"
#include "support/boards.hpp"
#include "support/sources.hpp"

namespace chomp::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;

/// Each record as its position, or as "LINE: error".
std::vector<std::string> read_records(const std::string& bytes, const ReaderOptions& options = {},
                                      std::size_t step = 4096) {
  const Budget budget({});
  std::vector<std::string> records;
  read_positions(trickle(bytes, step), options, budget, [&](auto record) {
    records.push_back(record.content ? game_of(std::move(*record.content), budget)->name()
                                     : std::to_string(record.line) + ": " + record.error);
  });
  return records;
}

std::string utf16(const std::string& ascii, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST(Files, EveryWayToSaveAFileGivesTheSamePositions) {
  const std::string table = "position\tlength\r\n5 5 3\t8\r\n4 1\t3\r\n";
  for (const std::string& file :
       std::vector<std::string>{"5,5,3\n4,1\n",
                                "5,5,3\r4,1",
                                "\uFEFF5,5,3\r\n4,1\r\n\x1A",
                                "# a comment\n\n5;5;3\n;;\n4;1;\n",
                                "```csv\n５,５,３\n// a comment\n\t4,1\n```\n",
                                "My positions,,\nrow 1,row 2,row 3\n5,5,3\n4,1,\n",
                                "\"5,5,3\"\n\"4,1\",,\n",
                                "\"5\",\"5\",\"3\"\n\"4\",\"1\",\"\"\n",
                                "position\n5,5,3\n4,1\n",
                                "position,,\n\"5,5,3\",,\nposition,,\n\"4,1\",,\n",
                                "Class 7b\n\nid, Position ,length\n1,\"5,5,3\",8\n,,\n2,4 1,3\n",
                                "2024 results;;\nid;position\n1;5,5,3\n2;4,1\n",
                                "sep=;\nnote;position\n\"two\nlines, \"\"quoted\"\"\";[5, 5, 3]\n#2;4,1\n",
                                "| id | position |\n|---:|:---|\n| 1 | `5,5,3` |\n| 2 | (4, 1) |\n",
                                "position | value\n-----+---\n(5, 5, 3) | 0\n(4, 1, 0) | 3\n",
                                "| a | b | c |\n|---|---|---|\n| 5 | 5 | 3 |\n| 4 | 1 | |\n",
                                "{5,5,3}, {4,1},",
                                "[(5, 5, 3),\n (4, 1)]",
                                "{{5,5,3},{4,1}}",
                                "5,5,3  4,1",
                                "5.00e+00 5.00e+00 3.00e+00\n4.00 1.0 0.0\n",
                                "#\n#####\nThe box has 10,400,599 positions in all\n5,5,3\n4,1\n",
                                table,
                                "\xFF\xFE" + utf16(table, false),
                                "\xFE\xFF" + utf16(table, true),
                                "[5,5,3]\n[4,1]\n",
                                "{\"positions\": [\n{\"position\": [5,5,3]},\n{\"position\": [4,1]}\n]}",
                                "[[5,5,3],[4,1]]",
                                R"(["5,5,3", "4 1"])",
                                "[\n  [\n    5,\n    5,\n    3\n  ],\n  [4, 1]\n]\n",
                                "[\n{\"position\":[5,5,3],\"note\":\"]},\\\"\"},\n{\"position\":\"4,1\"}\n]",
                                "{\"position\":[5,5,3]}\n\n{\"Position\":[4,1],\"length\":3}\n",
                                "{\n  \"position\": [5,5,3]\n}\n{\n  \"position\": [4,1]\n}\n",
                                "{\n\"positions\": [\n{\"position\": [5,5,3]},\n[4,1]\n]\n}"}) {
    for (const std::size_t step : {1U, 4096U})
      EXPECT_THAT(read_records(file, {}, step), ElementsAre("5,5,3", "4,1")) << file;
  }
}

TEST(Files, BadRecordsKeepTheirPlaceAndTheRestGoOn) {
  EXPECT_THAT(read_records("3,2\n\n3,5\nfive\n5 5 3\t2\n2,1\n"),
              ElementsAre("3,2", StartsWith("3: row 2"), StartsWith("4: entry 1"),
                          HasSubstr("mixes separators"), "2,1"));
  EXPECT_THAT(read_records("3,5\n2,1\n"), ElementsAre(StartsWith("1: row 2"), "2,1"));
  EXPECT_THAT(read_records("{\"position\":[3,\n{\"id\":1}\n{\"position\":[3.5]}\n{\"position\":[2,1]}\n"),
              ElementsAre(HasSubstr("not valid JSON"), StartsWith("2: the object has no"),
                          StartsWith("3: entry 1"), "2,1"));
  EXPECT_THAT(read_records("[[3,2],\n[5,5"), ElementsAre("3,2", StartsWith("2: the JSON array breaks off")));
  EXPECT_THAT(read_records("position,length\n5,5,3,8\n,3\n\"4,1,3\n\"2,1\",2\n"),
              ElementsAre(HasSubstr("in quotes"), HasSubstr("is empty"), HasSubstr("not closed"), "2,1"));
  EXPECT_THAT(read_records(std::string(1000, '[') + "\n2,1"), ElementsAre(HasSubstr("nested"), "2,1"));
  EXPECT_THAT(read_records("(3,2) (2,3) (2,1)"), ElementsAre("3,2", StartsWith("1: row 2"), "2,1"));
  EXPECT_THAT(read_records("{(1,1), (2,1)}"), ElementsAre(HasSubstr("--grid")));
  EXPECT_THAT(read_records("Position 3,2\n\n3,x\nfive\n"),
              ElementsAre("3,2", StartsWith("3: "), StartsWith("4: ")));
  EXPECT_THAT(read_records("\"5,5,3\",2\n"), ElementsAre(HasSubstr("several columns")));
}

TEST(Files, ADamagedFirstRecordIsNeitherATitleNorAShorterPosition) {
  for (const std::string first :
       {"NaN,5,3",     "#DIV/0!,5,3", "#N/A",  "n/a;5;3",    "about 5,5,3", "five 5 3",     ",5,3",
        "\t5\t3",      "NaN",         "None",  "wxwx",       "w,,3",        "x7",           "Sx7",
        "Position 5x", "ω²",          "1.000", "(5,3), (4,", "[5,3] (2,2)", R"("","5","3")"}) {
    EXPECT_THAT(read_records(first + "\n2,1\n"), ElementsAre(StartsWith("1: "), "2,1")) << first;
  }
}

TEST(Files, OtherGamesMayStandAmongBoards) {
  EXPECT_THAT(read_records("wxw\n2,1\nw,4,3,\n2x2x3\n2x2 + 3,1\n[\"w\",\"w\",3]\n4x7, 2xw 3x3x3\n"),
              ElementsAre("wxw", "2,1", "w,4,3", "2x2x3", "2x2 + 3,1", "w,w,3", "4x7", "2xw", "3x3x3"));
}

TEST(Files, AnotherColumnCanBeNamed) {
  EXPECT_THAT(read_records("id,m,n\n1,7,4\n", {.column = "m, n"}), ElementsAre("7x4"));
  EXPECT_THAT(read_records("position;Board\n1;3,2\n", {.column = "board"}), ElementsAre("3,2"));
  EXPECT_THAT(read_records("{\"board\":[3,2]}", {.column = "board"}), ElementsAre("3,2"));
  EXPECT_THAT([] { read_records("position\n3,2\n", {.column = "board"}); },
              ThrowsMessage<InputError>(HasSubstr("'board'")));
}

TEST(Files, FaultsOfTheWholeFileAreNamed) {
  for (const std::string header : {"rows,cols", "m,n", "H;W", "Zeilen\tSpalten", "| r | c |",
                                   "number of rows,number of columns", "m n", "game,r1,r2"})
    EXPECT_THAT([&] { read_records(header + "\n5,3\n"); }, ThrowsMessage<InputError>(HasSubstr("--column")))
        << header;
  EXPECT_THAT([] { read_records("position,position\n5,3\n"); },
              ThrowsMessage<InputError>(HasSubstr("twice")));
  EXPECT_THAT([] { read_records(std::string("PK\3\4\0rest", 9)); },
              ThrowsMessage<InputError>(HasSubstr("as CSV")));
  EXPECT_THAT([] { read_records("\xFF\xFE" + utf16("55", false) + "3"); },
              ThrowsMessage<InputError>(HasSubstr("cut off")));
  EXPECT_THAT([] { read_records("###\n##\n"); }, ThrowsMessage<InputError>(HasSubstr("--grid")));
  EXPECT_THAT([] { read_records("Only words\n"); }, ThrowsMessage<InputError>(HasSubstr("no positions")));
}

TEST(Files, AnEndlessLineIsRefusedAtTheLimit) {
  std::size_t given = 0;
  const auto endless = [&](std::span<char> buffer) {
    std::ranges::fill(buffer, '1');
    given += buffer.size();
    return buffer.size();
  };
  const Budget budget({});
  EXPECT_THAT([&] { read_positions(endless, {}, budget, {}); },
              ThrowsMessage<LimitError>(HasSubstr("line 1 is longer than the limit of 32 MB")));
  EXPECT_LT(given, 2 * LineReader::kMaxLineBytes);
}

TEST(Files, JumbledTextGivesRecordsOrAnErrorAndTheSameInAnyPieces) {
  const std::vector<std::string> pieces{
      "5", "3", "0", ",", ";",  "\t", " ", "\n",       "\r",           "\"",       "[",    "]", "{",   "}",
      ":", "^", "x", "#", "\\", "(",  ")", "position", "\"position\"", "\xFF\xFE", "\xC2", "²", "\xA0"};
  const auto outcome = [](const std::string& file, std::size_t step) {
    try {
      return read_records(file, {}, step);
    } catch (const Error& error) {
      return std::vector<std::string>{error.what()};
    }
  };
  EXPECT_TRUE(holds([&] {
    for (int round = 0; round < 20; ++round) {
      std::string file;
      for (int left = any_in(0, 20); left > 0; --left) file += any_item(pieces);
      CHOMP_REQUIRE(outcome(file, 1) == outcome(file, 4096));
    }
  }));
}

}  // namespace
}  // namespace chomp::testing
