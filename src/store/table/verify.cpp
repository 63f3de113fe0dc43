#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <numeric>
#include <random>

#include "engines/reference/rule_check.hpp"
#include "runtime/team.hpp"
#include "store/table/reader.hpp"
#include "store/table/segment_check.hpp"

namespace chomp {
namespace {

using reference::Board;
using reference::RuleCheck;

constexpr std::uint64_t kDefaultSamples = 2000;
/// Positions times cells, which is the 12x12 box and takes some seconds.
constexpr double kMostWorkForAll = 4e8;
constexpr std::size_t kMostObjections = 20;

void check_bytes(const SegmentFiles& files, const Budget& budget, Verification& result) {
  const TableLayout layout = read_layout(files.folder());
  std::optional<TableIndex> index;
  try {
    index = TableIndex::read(files.folder(), layout.id(), layout.segments());
  } catch (const Damage& damage) {
    result.faults.push_back(damage.fault());
  }
  std::vector<std::uint64_t> segments(layout.segments());
  std::iota(segments.begin(), segments.end(), 0);
  for (SegmentCheck& check : check_segments(layout, files, segments, index ? &*index : nullptr, budget)) {
    result.chunks += check.sound_chunks;
    std::ranges::move(check.faults, std::back_inserter(result.faults));
  }
}

reference::Claims claims_of(TableReader& reader) {
  const Table& table = reader.table();
  reference::Claims claims{.rows = static_cast<int>(table.box().rows),
                           .cols = static_cast<int>(table.box().cols),
                           .loss = [&reader](const Board& board) { return reader.loss(board); },
                           .has_lengths = table.subject().lengths,
                           .knows_families = table.subject().knows_families};
  for (const Position& position : table.subject().known_positions) claims.known.insert(to_rows(position));
  return claims;
}

Verification::Fault fault_at(const TableLayout& layout, const Board& board, const std::string& objection) {
  const Address address = layout.addresses().locate(board);
  return {.file = segment_file(address.block),
          .chunk = address.tile / layout.chunk_tiles(),
          .problem = fmt::format("{} {}", fmt::join(board, ","), objection)};
}

using RuleJob =
    std::function<void(std::uint64_t number, TableReader& reader, RuleCheck& check, const Team& team)>;

/// Runs numbered jobs on all threads, and keeps the first objections in the order of the jobs.
RuleCheck::Tally run_checks(const std::shared_ptr<const Table>& table, const std::string& task,
                            std::uint64_t jobs, const RuleJob& job, const Budget& budget,
                            Verification& result) {
  const auto threads = static_cast<unsigned>(std::clamp<std::uint64_t>(jobs, 1, budget.threads()));
  std::atomic<std::uint64_t> taken = 0;
  std::atomic<std::size_t> objections = 0;
  std::mutex mutex;
  std::multimap<std::uint64_t, Verification::Fault> faults;
  RuleCheck::Tally sum;
  const TableReader unused(table, budget);
  Team::run(budget, threads, task, jobs, [&](Team& team) {
    TableReader reader = unused;
    std::uint64_t number = 0;
    const auto object = [&](Verification::Fault fault) {
      const std::scoped_lock lock(mutex);
      if (faults.count(number) < kMostObjections) faults.emplace(number, std::move(fault));
      ++objections;
    };
    RuleCheck check(claims_of(reader), [&](const Board& board, const std::string& objection) {
      object(fault_at(table->layout(), board, objection));
    });
    while (objections < kMostObjections && (number = taken++) < jobs) {
      team.check();
      try {
        job(number, reader, check, team);
      } catch (const Damage& damage) {
        object(damage.fault());
      }
      team.add_progress(1);
    }
    const std::scoped_lock lock(mutex);
    sum.positions += check.tally().positions;
    sum.losses += check.tally().losses;
  });
  for (auto& [number, fault] : faults) {
    if (result.faults.size() < kMostObjections) result.faults.push_back(std::move(fault));
  }
  return sum;
}

void check_logic(const std::shared_ptr<const Table>& table, const VerifyOptions& options,
                 const Budget& budget, Verification& result) {
  const TableInfo info = describe(table->layout(), table->index());
  const std::uint64_t stored = info.p_positions.value_or(0);
  const Box box = table->box();
  const bool is_small =
      static_cast<double>(info.positions) * static_cast<double>(box.rows * box.cols) <= kMostWorkForAll;
  const bool all = options.samples ? *options.samples >= info.positions : is_small;
  // One job for each first row, the longest and dearest first.
  const auto check_all = [&](std::uint64_t job, TableReader& /*reader*/, RuleCheck& check, const Team& team) {
    check.check_all(static_cast<int>(box.cols) - static_cast<int>(job), [&] { team.check(); });
  };
  const auto check_sample = [&](std::uint64_t job, TableReader& reader, RuleCheck& check,
                                const Team& /*team*/) {
    std::seed_seq seeds{options.seed, options.seed >> 32, job, job >> 32};
    std::mt19937_64 random(seeds);
    Board board =
        job % 2 == 0 && stored > 0 ? reader.p_position(random() % stored) : check.random_board(random);
    std::erase(board, 0);
    check.check(board);
  };
  const std::uint64_t jobs =
      all ? static_cast<std::uint64_t>(box.cols) : options.samples.value_or(kDefaultSamples);
  const RuleCheck::Tally tally =
      run_checks(table, "checking the values", jobs, all ? RuleJob(check_all) : check_sample, budget, result);
  result.positions_checked = tally.positions;
  result.p_positions_checked = tally.losses;
  result.all_positions_checked = all && tally.positions == info.positions;
  if (result.all_positions_checked && tally.losses != stored)
    result.faults.push_back({.file = kIndexFile, .problem = "the table lists slots that are no positions"});
}

void check_openings(const std::shared_ptr<const Table>& table, const Budget& budget, Verification& result) {
  const auto cols = static_cast<std::uint64_t>(table->box().cols);
  std::atomic<std::uint64_t> boards = 0;
  const auto check_board = [&](std::uint64_t job, TableReader& /*reader*/, RuleCheck& check,
                               const Team& team) {
    check.check_two_bites_deep(Board((job / cols) + 1, static_cast<int>(job % cols) + 1),
                               [&] { team.check(); });
    ++boards;
  };
  run_checks(table, "checking the openings", static_cast<std::uint64_t>(table->box().rows) * cols,
             check_board, budget, result);
  result.boards_checked = boards;
}

}  // namespace

Verification verify_files(const std::shared_ptr<const SegmentFiles>& files, const VerifyOptions& options,
                          const Budget& budget) {
  if (options.samples == 0U) throw InputError("a check of the values needs at least one sample");
  Verification result;
  try {
    check_bytes(*files, budget, result);
  } catch (const Damage& damage) {
    result.faults.push_back(damage.fault());
  }
  if (!result.faults.empty()) return result;
  const auto table = std::make_shared<const Table>(files);
  if (options.logic) check_logic(table, options, budget, result);
  if (options.openings) check_openings(table, budget, result);
  return result;
}

Verification verify_table(const std::filesystem::path& folder, const VerifyOptions& options,
                          const Context& context) {
  return verify_files(std::make_shared<const SegmentFiles>(folder), options, Budget(context));
}

}  // namespace chomp
