#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "commands/games/game.hpp"
#include "read/files/record.hpp"
#include "runtime/team.hpp"

namespace chomp {

/// Answers many games in order, as one series. Games that need no solve are shared out among the cores.
/// Each game has the whole time limit. On a dry run, the reply is the dearest of the solves that each would
/// need by itself.
class Batch {
 public:
  /// Messages say that the games come from `file`. All games have tallies of these keys.
  Batch(Request& request, Wanted wanted, std::string file, std::span<const Tally> tallies);

  void add(Record<GamePtr> record);
  /// Writes the answers of all games so far.
  void catch_up();
  void finish();

 private:
  struct Item {
    GamePtr game;
    std::uint64_t line = 0;
    /// If a helper has answered it: where in that one's output.
    const Output* written = nullptr;
    std::size_t start = 0;
    std::size_t end = 0;
    bool has_outcome = false;
  };
  /// It answers from the solves of the request's solver, which stays idle meanwhile.
  struct Helper {
    Helper();
    Solver solver;
    Output out;
  };

  void answer_here(const Item& item);
  void share_out(std::span<Item> items);
  void help(Helper& helper, std::span<Item> items, std::atomic<std::size_t>& taken, const Team& team);
  void write_rejection(ExitStatus status, std::uint64_t line, const Message& error);

  Request& request_;
  Wanted wanted_;
  Columns columns_;
  Series series_;
  std::string file_;
  std::vector<Item> waiting_;
  double waiting_bytes_ = 0;
  double most_waiting_bytes_;
  std::deque<Helper> helpers_;
  bool is_dry_run_ = request_.is_dry_run();
  std::optional<Plans> dearest_;
};

}  // namespace chomp
