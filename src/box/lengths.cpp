#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>

#include "board/geometry.hpp"
#include "chomp/box.hpp"
#include "runtime/team.hpp"
#include "sieve/known_lengths.hpp"
#include "sieve/length_table.hpp"

namespace chomp {
namespace {

constexpr std::size_t kLongestExamples = 20;
constexpr int kLongestShortLoss = 8;
constexpr std::uint64_t kChunkPositions = std::uint64_t{1} << 22;

/// For each length: how many positions have it, and in which chunks of the table they lie.
struct Occurrences {
  std::uint64_t positions = 0;
  std::vector<std::uint64_t> chunks;
};
using Tally = std::map<int, Occurrences>;

/// The scores of a chunk, less that of the empty board.
template <typename Score>
std::span<const Score> chunk_of(std::span<const Score> scores, std::uint64_t chunk) {
  const std::uint64_t start = chunk * kChunkPositions;
  return scores.subspan(start, std::min(kChunkPositions, scores.size() - start)).subspan(chunk == 0 ? 1 : 0);
}

template <typename Score>
std::vector<std::uint32_t> count_scores(std::span<const Score> scores) {
  // Neighbours often have one score, and separate counters keep them from waiting for each other.
  constexpr std::size_t kWays = 8;
  constexpr std::size_t kScores = std::size_t{kLostAtOnce<Score>} + 1;
  std::vector<std::array<std::uint32_t, kWays>> ways(kScores);
  for (; scores.size() >= kWays; scores = scores.subspan(kWays)) {
    for (std::size_t way = 0; way < kWays; ++way) ++ways[scores[way]][way];
  }
  for (const Score score : scores) ++ways[score][0];
  std::vector<std::uint32_t> counts(kScores);
  for (std::size_t score = 0; score < kScores; ++score) {
    for (const std::uint32_t count : ways[score]) counts[score] += count;
  }
  return counts;
}

template <typename Score>
Tally tally_lengths(std::span<const Score> scores, const Budget& budget) {
  const std::uint64_t chunks = (scores.size() + kChunkPositions - 1) / kChunkPositions;
  Tally tally;
  std::mutex mutex;
  std::atomic<std::uint64_t> taken = 0;
  const auto threads = static_cast<unsigned>(std::min<std::uint64_t>(budget.threads(), chunks));
  Team::run(budget, threads, "counting lengths", chunks, [&](Team& team) {
    for (std::uint64_t chunk = taken++; chunk < chunks; chunk = taken++) {
      team.check();
      const std::vector<std::uint32_t> counts = count_scores(chunk_of(scores, chunk));
      const std::scoped_lock lock(mutex);
      for (std::size_t score = 0; score < counts.size(); ++score) {
        if (counts[score] == 0) continue;
        Occurrences& occurrences = tally[length_of(static_cast<Score>(score))];
        occurrences.positions += counts[score];
        occurrences.chunks.push_back(chunk);
      }
      team.add_progress(1);
    }
  });
  return tally;
}

/// Matches are rare, so runs are first tested as a whole, which compilers vectorise.
template <typename Score, typename Visit>
void for_each_equal(std::span<const Score> scores, Score wanted, Visit visit) {
  while (!scores.empty()) {
    const auto run = scores.first(std::min<std::size_t>(scores.size(), 1024));
    scores = scores.subspan(run.size());
    Score any = 0;
    for (const Score score : run) any |= static_cast<Score>(score == wanted);
    if (any == 0) continue;
    for (const Score& score : run) {
      if (score == wanted) visit(score);
    }
  }
}

/// The positions of one length, as they lie in the user's box, in lexicographic order.
std::vector<Position> positions_of(int length, const Occurrences& occurrences, const LengthTable& table,
                                   bool turned, const Budget& budget) {
  std::vector<Position> positions;
  Rows rows(table.ranking().levels());
  table.with_scores([&]<typename Score>(std::span<const Score> scores) {
    for (const std::uint64_t chunk : occurrences.chunks) {
      budget.check();
      for_each_equal(chunk_of(scores, chunk), score_of<Score>(length), [&](const Score& score) {
        table.ranking().unrank(static_cast<std::uint64_t>(&score - scores.data()), rows);
        positions.push_back(turned ? to_position(rows).transposed() : to_position(rows));
      });
    }
  });
  std::ranges::sort(positions);
  return positions;
}

std::vector<BoxLengths::Board> best_boards(const std::vector<BoxLengths::Board>& boards) {
  // Of two boards that are each other's transpose, the flat one comes first.
  std::map<std::int64_t, BoxLengths::Board> by_side;
  for (const BoxLengths::Board& board : boards) {
    BoxLengths::Board& best = by_side.try_emplace(lying_flat(board.box).cols, board).first->second;
    const bool smaller = lying_flat(board.box) < lying_flat(best.box);
    if (board.length > best.length || (board.length == best.length && smaller)) best = board;
  }
  std::vector<BoxLengths::Board> best;
  best.reserve(by_side.size());
  for (const auto& [side, board] : by_side) best.push_back(board);
  return best;
}

}  // namespace

Estimate estimate_lengths(Box box, const Context& context) {
  return plan_lengths(Position::rectangle(lying_flat(box)), Budget(context)).estimate;
}

BoxLengths solve_lengths(Box box, const Known& known, const Context& context) {
  const Budget budget(context);
  const bool turned = lying_flat(box) != box;
  const auto table = solve_known_lengths(Position::rectangle(lying_flat(box)), known, budget);
  const Tally tally = table->with_scores([&](auto scores) { return tally_lengths(scores, budget); });

  BoxLengths result;
  for (const auto& [length, occurrences] : tally) {
    result.histogram.push_back({.length = length, .positions = occurrences.positions, .examples = {}});
    if (length == 0 || length % 2 != 0 || length > kLongestShortLoss) continue;
    std::vector<Position> losses = positions_of(length, occurrences, *table, turned, budget);
    std::erase_if(losses, [&](const Position& loss) { return !stands_for_transpose(to_rows(loss), box); });
    result.short_losses.push_back(
        {.length = length, .positions = losses.size(), .examples = std::move(losses)});
  }
  result.longest = result.histogram.back();
  auto& examples = result.longest.examples;
  examples = positions_of(result.longest.length, tally.rbegin()->second, *table, turned, budget);
  if (examples.size() > kLongestExamples) examples.erase(examples.begin() + kLongestExamples, examples.end());

  for (Box board{.rows = 1}; board.rows <= box.rows; ++board.rows) {
    for (board.cols = 1; board.cols <= box.cols; ++board.cols) {
      const Position held = Position::rectangle(turned ? transposed(board) : board);
      result.boards.push_back({.box = board, .length = table->length(to_rows(held))});
    }
  }
  result.best_boards = best_boards(result.boards);
  return result;
}

}  // namespace chomp
