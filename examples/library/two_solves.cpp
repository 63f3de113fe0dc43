// Runs two solves at once, each with limits of its own.
#include <chomp/analysis.hpp>
#include <chomp/box.hpp>
#include <chomp/notation.hpp>
#include <future>
#include <iostream>

int main() try {
  auto box = std::async(std::launch::async, [] { return chomp::solve_openings({10, 10}, {.threads = 1}); });

  chomp::Analyzer analyzer;
  const chomp::Analysis answer =
      analyzer.analyze(chomp::parse_position("8x10"), {.memory_bytes = 500'000'000});
  if (!answer.winning_moves) {
    std::cout << "unknown, because " << answer.unknown.at("winning_moves") << '\n';
    return 1;
  }
  for (const chomp::Bite bite : *answer.winning_moves)
    std::cout << "8x10 is won at " << bite.row << ',' << bite.column << '\n';
  std::cout << "10x10 holds " << box.get().p_positions << " P-positions\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
