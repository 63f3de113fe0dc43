#pragma once

#include <functional>
#include <optional>
#include <string>

namespace chomp::app {

/// Shows the prompt, and gives the line that is typed. Nothing at the end of the input.
using LineEditor = std::function<std::optional<std::string>(const std::string& prompt)>;

/// The module "editor", which gives the arrow keys and a history.
using OpenLineEditor = LineEditor();

}  // namespace chomp::app
