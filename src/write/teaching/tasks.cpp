#include "write/teaching/tasks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>

#include "write/board_text.hpp"

namespace chomp {
namespace {

std::string prompt_for(const Position& position) {
  Output out;
  out.print(
      "Chomp is a game for two players, who take turns to bite a chocolate bar. Rows are counted from 1 at "
      "the "
      "top, and columns from 1 at the left. A bite picks a cell (r,c) that is still there, and removes every "
      "cell whose row is at least r and whose column is at least c. The cell (1,1) is poisoned and may not "
      "be "
      "picked: the player who is left with only that cell loses.\n\n"
      "This is the bar now. X is the poison, and # is any other cell. From the top, the lengths of its rows "
      "are {}.\n\n",
      fmt::join(position.row_lengths(), ", "));
  draw_every_cell(out, position);
  out.write(
      "\nIt is your turn, and you can win against every defence. Find a bite that does so. End your reply "
      "with "
      "that bite, written as \\boxed{row,column}.");
  return std::string(out.text());
}

}  // namespace

Reply task_reply(const Task& task) {
  return {.fields = [&task](Tree& tree) {
    tree.field("id", fmt::format("chomp-{}", fmt::join(task.position.row_lengths(), "-")))
        .field("prompt", prompt_for(task.position))
        .field("position", task.position)
        .field("winning_moves", task.winning_moves)
        .field("length", task.length);
  }};
}

}  // namespace chomp
