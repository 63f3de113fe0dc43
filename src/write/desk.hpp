#pragma once

#include <string>
#include <variant>

#include "solver/game_analyzer.hpp"
#include "teach/explainer.hpp"
#include "write/question.hpp"

namespace chomp {

/// Answers a question with the JSON that the command line prints. It keeps the solves of one kind of question
/// only, so it never holds more memory than a context allows. One thread at a time.
class Desk {
 public:
  std::string answer(const Question& question, const Context& context);

  /// Questions of one kind share their solves. Empty for one that keeps nothing.
  static std::string kind_of(const Question& question);
  [[nodiscard]] const std::string& kind() const { return kind_; }

 private:
  std::string analyze(const Question& question, const Context& context);
  std::string divisors(const Question& question, const Context& context);
  std::string explain(const Question& question, const Context& context);
  template <typename Solver, typename... Arguments>
  Solver& kept(Arguments&&... arguments);

  std::string kind_;
  std::variant<std::monostate, Analyzer, GameAnalyzer, Explainer> solver_;
};

bool is_question(std::string_view command);

}  // namespace chomp
