// Solved boxes on disk. docs/reference/tables.md is the manual.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "chomp/context.hpp"
#include "chomp/known.hpp"
#include "chomp/position.hpp"

namespace chomp {

struct TableOptions {
  /// Stores the lengths of the P-positions too.
  bool lengths = false;
  /// What those lengths count as lost in 0.
  Known known;
};

struct TableInfo {
  int version = 0;  ///< Of the format.
  Box box;
  bool lengths = false;
  bool knows_families = false;
  std::vector<Position> known_positions;  ///< Those of the user's that lie in the box, lying flat.
  std::uint64_t positions = 0;            ///< The empty board is none.
  std::uint64_t segments = 0;
  std::uint64_t segments_present = 0;
  std::uint64_t bytes = 0;  ///< Of the whole table once it is finished, and until then of what is present.
  /// These two are known once the table is finished. The hash depends on every byte of it.
  std::optional<std::uint64_t> p_positions;
  std::optional<std::string> hash;
};

/// Solves a box into a folder. It keeps what is sound there, and so resumes and repairs. Throws InputError if
/// the folder holds something else or is being written, and LimitError if memory, disk or time is short.
TableInfo build_table(Box box, const std::filesystem::path& folder, const TableOptions& options = {},
                      const Context& context = {});
/// For the whole table, however much of it the folder holds.
Estimate estimate_table(Box box, const std::filesystem::path& folder, const TableOptions& options = {},
                        const Context& context = {});

/// These throw InputError if the folder holds no table, and DamagedTable if its header is damaged.
TableInfo describe_table(const std::filesystem::path& folder);
/// For Context::table; any number of threads may share it. Throws DamagedTable unless it is finished. Its
/// chunks are copied and checked as they are needed, so a call that uses it may throw that too, also if its
/// files have changed since.
std::shared_ptr<const Table> open_table(const std::filesystem::path& folder);

struct VerifyOptions {
  /// Checks the values against the rules of the game.
  bool logic = false;
  /// For that. By default all positions of a small table, and 2,000 of a large one.
  std::optional<std::uint64_t> samples;
  std::uint64_t seed = 1;
  /// Checks each rectangle's openings against the rules, two bites deep.
  bool openings = false;
};

struct Verification {
  struct Fault {
    std::string file;  ///< Its name in the folder.
    std::optional<std::uint64_t> chunk;
    std::string problem;
  };
  std::vector<Fault> faults;  ///< Empty if the table is sound.
  std::uint64_t chunks = 0;   ///< Found sound.
  /// The rules are checked only if the bytes are sound.
  std::uint64_t positions_checked = 0;
  std::uint64_t p_positions_checked = 0;
  bool all_positions_checked = false;
  std::uint64_t boards_checked = 0;
};

/// Reads every byte. Throws InputError if the folder holds no table.
Verification verify_table(const std::filesystem::path& folder, const VerifyOptions& options = {},
                          const Context& context = {});

}  // namespace chomp
