#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "chomp/box.hpp"
#include "chomp/table.hpp"
#include "teach/sampling.hpp"
#include "teach/skill.hpp"
#include "write/words.hpp"
#include "write/worksheet.hpp"

namespace chomp::app {

enum class Command : std::uint8_t {
  kAnalyze,
  kOpenings,
  kLengths,
  kList,
  kCount,
  kFamily,
  kExplain,
  kDivisors,
  kTableBuild,
  kTableInfo,
  kTableVerify,
  kPlay,
  kServe,
  kPlot,
  kWorksheet,
  kExport,
  kScore
};
enum class Format : std::uint8_t { kText, kJson, kJsonLines, kTsv, kCsv, kHaskell, kOeis, kSvg, kTikz, kNpz };

enum ExitStatus : std::uint8_t {
  kDone = 0,
  kFailed = 1,
  kBadInput = 2,
  kPastLimit = 3,
  kDamaged = 4,
  kInterrupted = 130,
};

struct FamilyOptions {
  std::optional<std::string> below;
  std::optional<std::string> core;
  std::optional<std::string> certificate;
  std::optional<std::string> check;
  std::optional<int> up_to;
  bool strategy = false;
};

struct PlayOptions {
  std::optional<std::string> divisors;
  std::optional<std::string> load;
  std::optional<Skill> level;
  bool computer_starts = false;
  bool two_players = false;
};

struct ServeOptions {
  std::string host = "127.0.0.1";
  int port = 1974;
  std::vector<std::string> allowed_hosts;
  std::optional<std::string> export_to;
};

struct PlotOptions {
  std::optional<std::string> map;
  bool by_openings = false;
  std::optional<int> three_rows;
};

struct DataOptions {
  std::optional<std::uint64_t> sample;
  SampleBy sample_by = SampleBy::kUniform;
  std::optional<int> hold_out_above;
};

struct Options : ReplyStyle {
  Command command = Command::kAnalyze;
  /// The position or box, with its words joined.
  std::optional<std::string> subject;
  /// The bound of --cells, in place of a box.
  std::optional<int> cells;
  Format format = Format::kText;

  Context limits;
  bool quiet = false;
  bool dry_run = false;
  bool outcome_only = false;
  /// The folder of --table, or of a `table` command.
  std::optional<std::string> table;
  bool table_in_parts = false;

  // analyze
  std::optional<std::string> input;
  std::optional<std::string> column;
  Notation notation;
  bool grid = false;
  std::string gaps;
  std::vector<std::string> bites;
  bool all_moves = false;
  bool no_moves = false;
  std::optional<std::string> heights;
  std::optional<std::string> poset;
  std::optional<std::string> graph;

  // divisors
  std::optional<std::string> primes;
  std::vector<std::string> taken;

  // openings
  std::size_t min_openings = 0;
  std::optional<std::string> checkpoint;
  bool periods = false;

  // list
  ListOptions filters;
  std::optional<int> grundy_value;

  FamilyOptions family;

  // explain
  bool cheat_sheet = false;

  // table
  bool with_lengths = false;
  VerifyOptions verify;

  std::string output = "-";
  std::optional<std::uint64_t> seed;
  PlayOptions play;
  ServeOptions serve;
  PlotOptions plot;
  WorksheetOptions worksheet;
  DataOptions data;
  // score
  std::size_t most_mistakes = 10;
};

/// Nothing if the arguments only asked for help or the version, which is then printed. Throws InputError.
std::optional<Options> parse_command_line(int argc, const char* const* argv);

}  // namespace chomp::app
