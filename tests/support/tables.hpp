#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "boards.hpp"
#include "program.hpp"
#include "store/table/build.hpp"
#include "store/table/reader.hpp"

namespace chomp::testing {

/// The bytes of each file, by name.
using Files = std::map<std::string, std::string>;
Files files_of(const std::filesystem::path& folder);
/// The folder then holds these files and no others.
void write_files(const std::filesystem::path& folder, const Files& files);

/// Cuts even the 5x6 box into several segments of several chunks.
inline constexpr TableGrain kFineGrain{
    .leaf_positions = 24, .tile_slots = 192, .chunk_tiles = 2, .segment_slots = 768};

/// Inside a property: a small box in tiny pieces, which have all the structure of a large table.
BuildRequest any_request(const std::filesystem::path& folder);
/// Inside a property: has the build use blocks and windows of any size, on any number of threads.
void vary_the_plan(BuildRequest& request);
BuildReport build_alone(const BuildRequest& request);

/// The plain solver's lengths of the flat box, under what the request knows.
std::map<Board, int> plain_lengths(const BuildRequest& request);
/// The files of a table that holds these lengths, right or wrong, under checksums that are right.
Files forge_table(const BuildRequest& request, const std::map<Board, int>& lengths);

/// In a table with lengths.
inline int stored_length(TableReader& reader, const Board& board) {
  if (const auto own = reader.loss(board)) return *own;
  return std::ranges::min(reader.wins(board), {}, &TableReader::Win::loss).loss + 1;
}

/// Runs `work` on each rank of a cluster of threads.
void run_ranks(int ranks, const std::function<void(Cluster&)>& work);

}  // namespace chomp::testing
