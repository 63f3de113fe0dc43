#include "teach/sampling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "planner/costs.hpp"
#include "read/text.hpp"
#include "rules/counting.hpp"
#include "rules/shape_filter.hpp"
#include "runtime/quantities.hpp"
#include "runtime/ticker.hpp"
#include "store/table/reader.hpp"
#include "teach/skill.hpp"

namespace chomp {
namespace {

using Ranks = std::vector<std::uint64_t>;

/// Refuses a long wait, unless a time limit allows it.
Plan plan_of_walk(double positions, double seconds_each, const Budget& budget) {
  constexpr double kPatientSeconds = 600;
  constexpr const char* kWalk = "a walk through every position of the box";
  Plan plan = extra_work("sampling", 2 * positions * seconds_each);
  const double seconds = plan.estimate.seconds;
  plan.estimate.refusal =
      budget.time_limit() || seconds <= kPatientSeconds
          ? budget.refusal(kWalk, plan.estimate)
          : worded("{} would take about {}; {} allows that", kWalk, describe_seconds(seconds),
                   Message::parameter("time-limit", fmt::format("{:.0f}", 3 * seconds)));
  return plan;
}

double seconds_to_group(SampleBy by, bool is_filtered, double seconds_per_value) {
  return (is_filtered ? cost::data_set::kFilter : 0) +
         (by == SampleBy::kLength ? seconds_per_value : estimate_look_ups(1).seconds);
}

/// Whether the box is large, and the sample too small to use up its P-positions.
bool is_worth_drawing(std::uint64_t count, double positions, std::size_t cells) {
  constexpr double kSmallBox = 1e6;
  return positions >= kSmallBox && static_cast<double>(count) <= positions / static_cast<double>(cells) / 4;
}

/// Different numbers below `bound`, in rising order, by Floyd's method.
Ranks different_numbers(std::uint64_t count, std::uint64_t bound, Random& random, Ticker& ticker) {
  std::unordered_set<std::uint64_t> drawn;
  for (std::uint64_t top = bound - count; top < bound; ++top) {
    ticker.tick();
    if (!drawn.insert(random.below(top + 1)).second) drawn.insert(top);
  }
  Ranks numbers(drawn.begin(), drawn.end());
  std::ranges::sort(numbers);
  return numbers;
}

/// For groups of these sizes, which members of each are in the sample.
std::vector<Ranks> share_out(const Ranks& sizes, std::uint64_t count, Random& random, Ticker& ticker) {
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t group) { return std::pair(sizes[group], group); });
  std::vector<Ranks> chosen(sizes.size());
  for (std::size_t groups_left = order.size(); const std::size_t group : order) {
    const std::uint64_t share = std::min(sizes[group], count / groups_left--);
    chosen[group] = different_numbers(share, sizes[group], random, ticker);
    count -= share;
  }
  return chosen;
}

/// Walks the box twice. `group_of` gives a number from 0, or -1 for a position that is not wanted.
template <typename GroupOf>
Ranks sample_by_walk(const SolvedBox& solved, std::uint64_t count, GroupOf group_of, Random& random,
                     Ticker& ticker) {
  const Ranking& ranking = solved.ranking();
  const auto walk = [&](double done, auto visit) {
    Rows rows(ranking.levels());
    for (std::uint64_t rank = 1; ranking.advance(rows); ++rank) {
      ticker.set_fraction(done + (static_cast<double>(rank) / static_cast<double>(ranking.size()) / 2));
      ticker.tick();
      if (const int group = group_of(rows); group >= 0) visit(static_cast<std::size_t>(group), rank);
    }
  };
  Ranks sizes(solved.cells() + 1);
  walk(0, [&](std::size_t group, std::uint64_t /*rank*/) { ++sizes[group]; });
  std::vector<Ranks> chosen = share_out(sizes, count, random, ticker);
  Ranks ranks;
  walk(0.5, [&](std::size_t group, std::uint64_t rank) {
    const std::uint64_t members_left = --sizes[group];
    if (chosen[group].empty() || chosen[group].back() != members_left) return;
    chosen[group].pop_back();
    ranks.push_back(rank);
  });
  return ranks;
}

void require_walk(const SolvedBox& solved, double seconds_each, const Budget& budget) {
  require_all({plan_of_walk(static_cast<double>(solved.ranking().size()), seconds_each, budget)},
              "the sample", budget);
}

/// If under half are P, those come again and again in place of others, until half are.
Ranks with_half_lost(Ranks ranks, SolvedBox& solved, Random& random, Ticker& ticker) {
  Ranks losses;
  Ranks wins;
  for (Rows rows(solved.ranking().levels()); const std::uint64_t rank : ranks) {
    ticker.tick();
    solved.ranking().unrank(rank, rows);
    (solved.is_p(rows) ? losses : wins).push_back(rank);
  }
  const std::size_t half = ranks.size() / 2;
  if (losses.empty() || losses.size() >= half) return ranks;
  random.shuffle(losses);
  random.shuffle(wins);
  for (std::size_t place = 0; place < ranks.size(); ++place)
    ranks[place] = place < half ? losses[place % losses.size()] : wins[place - half];
  return ranks;
}

/// Draws until each group has its share, which is quick. Only a walk can tell that a group has run out, so
/// this gives nothing where one may.
template <typename GroupOf>
std::optional<Ranks> sample_by_drawing(const SolvedBox& solved, Ranks shares, GroupOf group_of,
                                       Random& random, Ticker& ticker) {
  constexpr int kMostDrawsInVain = 10'000'000;
  const Ranking& ranking = solved.ranking();
  const std::uint64_t count = std::reduce(shares.begin(), shares.end());
  if (!is_worth_drawing(count, static_cast<double>(ranking.size()), solved.cells())) return std::nullopt;
  const auto first_share = static_cast<double>(shares.front());
  std::unordered_set<std::uint64_t> drawn;
  Ranks ranks;
  Rows rows(ranking.levels());
  for (int in_vain = 0; ranks.size() < count; ticker.tick()) {
    if (++in_vain == kMostDrawsInVain) return std::nullopt;
    const std::uint64_t rank = 1 + random.below(ranking.size() - 1);
    ranking.unrank(rank, rows);
    const int group = group_of(rows);
    if (group < 0 || shares[static_cast<std::size_t>(group)] == 0 || !drawn.insert(rank).second) continue;
    --shares[static_cast<std::size_t>(group)];
    in_vain = 0;
    ranks.push_back(rank);
    ticker.set_fraction(1 - (static_cast<double>(shares.front()) / (first_share + 1)));
  }
  return ranks;
}

/// An equal share of each outcome, length or number of cells that the request admits.
Ranks sample_by_groups(SolvedBox& solved, const SampleRequest& request, std::uint64_t count, Random& random,
                       Ticker& ticker, const Budget& budget) {
  const SampleBy by = request.by;
  const auto group_of = [&](const Rows& rows) {
    if (!request.admits(rows)) return -1;
    if (by == SampleBy::kLength) return solved.value(rows);
    if (by == SampleBy::kCells) return std::reduce(rows.begin(), rows.end());
    return by == SampleBy::kOutcome && !solved.is_p(rows) ? 1 : 0;
  };
  if (by == SampleBy::kUniform || by == SampleBy::kOutcome) {
    Ranks shares = by == SampleBy::kUniform ? Ranks{count} : Ranks{count / 2, count - (count / 2)};
    if (auto ranks = sample_by_drawing(solved, std::move(shares), group_of, random, ticker)) return *ranks;
  }
  require_walk(solved, seconds_to_group(by, !request.admits_all(), solved.seconds_per_value()), budget);
  const Ranks ranks = sample_by_walk(solved, count, group_of, random, ticker);
  return by == SampleBy::kOutcome ? with_half_lost(ranks, solved, random, ticker) : ranks;
}

/// Counts the positions by their cells, so it needs no walk.
Ranks sample_by_cells(const SolvedBox& solved, std::uint64_t count, Random& random, Ticker& ticker,
                      const Budget& budget) {
  const Ranking& ranking = solved.ranking();
  const std::size_t cells = solved.cells();
  const double entries =
      static_cast<double>(ranking.levels()) * (ranking.cap(0) + 1) * static_cast<double>(cells);
  budget.require("a sample by cells",
                 {.positions = entries, .memory_bytes = entries * sizeof(std::uint64_t)});
  BoxTable<Ranks> ways(ranking.shape());  // For each Box(level, width), by its number of cells.
  for (Level level = ranking.levels() + 1; level-- > 0;) {
    ways(level, 0).resize(cells + 1);
    ways(level, 0)[0] = 1;
    for (int width = 1; width <= ranking.cap(level); ++width) {
      budget.check();
      Ranks& own = ways(level, width) = ways(level, width - 1);
      const Ranks& below = ways(level + 1, width);
      std::transform(own.begin() + width, own.end(), below.begin(), own.begin() + width, std::plus());
    }
  }
  Ranks sizes = ways(0, ranking.cap(0));
  sizes[0] = 0;
  Ranks ranks;
  for (std::size_t group = 0; const Ranks& members : share_out(sizes, count, random, ticker)) {
    for (std::uint64_t member : members) {
      ticker.tick();
      Rows rows(ranking.levels());
      int width = ranking.cap(0);
      for (std::size_t level = 0, left = group; left > 0; ++level) {
        while (member < ways(level, width - 1)[left]) --width;
        member -= ways(level, width - 1)[left];
        left -= static_cast<std::size_t>(rows[level] = width);
      }
      ranks.push_back(ranking.rank(rows));
    }
    ++group;
  }
  return ranks;
}

/// Each game starts on a random rectangle. One bite in four is careless, so that games part ways.
Ranks sample_from_games(SolvedBox& solved, const SampleRequest& request, std::uint64_t count, Random& random,
                        Ticker& ticker) {
  constexpr int kMostGamesInVain = 2000;
  const Ranking& ranking = solved.ranking();
  std::unordered_set<std::uint64_t> seen;
  Ranks ranks;
  std::vector<int> values(solved.cells());
  for (int in_vain = 0; in_vain < kMostGamesInVain; ++in_vain) {
    Rows rows = ranking.shape();
    cut(rows, 1 + random.below(ranking.levels()), 0);
    cut(rows, 0, 1 + static_cast<int>(random.below(static_cast<std::uint64_t>(ranking.cap(0)))));
    while (true) {
      ticker.set_fraction(static_cast<double>(ranks.size()) / static_cast<double>(count));
      ticker.tick();
      const std::uint64_t rank = ranking.rank(rows);
      if (request.admits(rows) && seen.insert(rank).second) {
        ranks.push_back(rank);
        if (ranks.size() == count) return ranks;
        in_vain = 0;
      }
      if (rank == 1) break;
      solved.bite_values(rows, values);
      solved.bite(rows,
                  choose_move(random.below(4) == 0 ? Skill::kCareless : Skill::kPerfect, values, random));
    }
  }
  return ranks;
}

}  // namespace

SampleBy parse_sample_by(std::string_view name) {
  return static_cast<SampleBy>(place_of_name(name, kSampleNames, "the kind of sample"));
}

std::string_view sample_by_name(SampleBy by) { return kSampleNames.at(static_cast<std::size_t>(by)); }

Plans plan_sample(Box box, const SampleRequest& request, bool is_filtered, const Budget& budget) {
  const SampleBy by = request.by;
  const Position shape = Position::rectangle(box);
  const double positions = count_positions_below(shape);
  const bool has_groups =
      by == SampleBy::kLength || by == SampleBy::kOutcome || (is_filtered && by != SampleBy::kGames);
  const bool is_drawn = (by == SampleBy::kUniform || by == SampleBy::kOutcome) &&
                        is_worth_drawing(request.count, positions, static_cast<std::size_t>(shape.cells()));
  if (!has_groups || is_drawn) return {};
  return {plan_of_walk(positions, seconds_to_group(by, is_filtered, LookUps().seconds_per_value), budget)};
}

Ranks sample_ranks(SolvedBox& solved, const SampleRequest& request, const Budget& budget) {
  constexpr double kBytesPerDraw = 64;
  const std::uint64_t positions = solved.ranking().size() - 1;
  const std::uint64_t count = std::min(request.count, positions);
  if (count == 0) return {};
  if (request.by == SampleBy::kLength && !solved.has_lengths())
    throw InputError(worded("a sample by length needs lengths, which {--outcome-only} leaves out"));
  const auto draws = static_cast<double>(count);
  budget.require("the sample", {.positions = draws, .memory_bytes = draws * kBytesPerDraw});
  Random random(request.seed);
  Ticker ticker(budget, "sample");
  Ranks ranks;
  if (request.by == SampleBy::kGames) {
    ranks = sample_from_games(solved, request, count, random, ticker);
  } else if (request.by == SampleBy::kUniform && request.admits_all()) {
    ranks = different_numbers(count, positions, random, ticker);
    for (std::uint64_t& rank : ranks) ++rank;
  } else if (request.by == SampleBy::kCells && request.admits_all()) {
    ranks = sample_by_cells(solved, count, random, ticker, budget);
  } else {
    ranks = sample_by_groups(solved, request, count, random, ticker, budget);
  }
  ticker.finish();
  random.shuffle(ranks);
  return ranks;
}

std::function<bool(const Rows&)> up_to_transpose(Box box) {
  return [filter = ShapeFilter({.sides = sides_of(box)}, {}, true)](const Rows& rows) {
    return filter.admits({rows.begin(), std::ranges::find(rows, 0)});
  };
}

void require_winning_length(int length) {
  if (length % 2 == 0)
    throw InputError(fmt::format("a win takes an odd number of bites, and not {}", length));
}

std::vector<Position> draw_puzzles(SolvedBox& solved, int length, std::uint64_t count, std::uint64_t seed,
                                   const Budget& budget) {
  require_walk(solved, solved.seconds_per_value(), budget);
  Random random(seed);
  Ticker ticker(budget, "puzzles");
  const auto stands_for_both = up_to_transpose(solved.box());
  const auto group_of = [&](const Rows& rows) {
    return solved.value(rows) == length && stands_for_both(rows) ? 0 : -1;
  };
  Ranks ranks = sample_by_walk(solved, count, group_of, random, ticker);
  ticker.finish();
  random.shuffle(ranks);
  std::vector<Position> puzzles;
  for (Rows rows = solved.ranking().shape(); const std::uint64_t rank : ranks) {
    solved.ranking().unrank(rank, rows);
    puzzles.push_back(to_position(rows));
  }
  return puzzles;
}

}  // namespace chomp
