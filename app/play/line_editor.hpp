#pragma once

#include <functional>
#include <optional>
#include <string>

namespace chomp::app {

/// Shows the prompt, and gives the line that is typed. Nothing at the end of the input.
using LineEditor = std::function<std::optional<std::string>(const std::string& prompt)>;

/// With the arrow keys and a history. Null unless a person is at a terminal, and libedit is there.
LineEditor open_line_editor();

}  // namespace chomp::app
