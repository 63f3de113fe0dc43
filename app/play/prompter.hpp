#pragma once

#include <optional>
#include <string>

#include "commands/request.hpp"
#include "play/line_editor.hpp"

namespace chomp::app {

/// Asks the person for lines.
class Prompter {
 public:
  explicit Prompter(Request& request) : request_(request) {}

  /// Nothing once they quit, or the input ends, and ever after. The request's clock starts anew.
  std::optional<std::string> ask(const std::string& prompt);

 private:
  /// Null unless a person is at a terminal, and libedit is there.
  static LineEditor editor_for_a_person();

  Request& request_;
  bool has_ended_ = false;
  LineEditor editor_ = editor_for_a_person();
  InputFile input_{"-"};
  // People take their time, so the clock of the request is not theirs.
  Budget untimed_{{.stop = request_.budget.stop()}};
  LineReader lines_{input_.source(), untimed_};
};

}  // namespace chomp::app
