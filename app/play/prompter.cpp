#include "play/prompter.hpp"

#include <unistd.h>

#include "cli/modules.hpp"
#include "read/text.hpp"

namespace chomp::app {

LineEditor Prompter::editor_for_a_person() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return nullptr;
  try {
    return entry_of<OpenLineEditor>("editor", "libedit")();
  } catch (const Error&) {
    return nullptr;
  }
}

std::optional<std::string> Prompter::ask(const std::string& prompt) {
  if (has_ended_) return std::nullopt;
  Output& out = request_.out;
  if (!editor_) out.write(prompt);
  out.flush();
  std::optional<std::string> line;
  if (editor_) {
    line = editor_(prompt);
  } else if (auto next = lines_.next()) {
    line = std::move(next->text);
  }
  request_.budget.restart_clock();
  // A terminal has shown the line already, but not the end of the input.
  if (!line || isatty(STDIN_FILENO) == 0) out.print("{}\n", line.value_or(""));
  std::string text(trimmed(line.value_or("")));
  const std::string word = lowercase(text.substr(0, text.find_first_of(" \t")));
  has_ended_ = !line || word == "quit" || word == "exit" || lowercase(text) == "q";
  return has_ended_ ? std::nullopt : std::optional(text);
}

}  // namespace chomp::app
