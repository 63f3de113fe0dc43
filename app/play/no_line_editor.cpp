// Stands in for line_editor.cpp where libedit is missing.
#include "play/line_editor.hpp"

namespace chomp::app {

LineEditor open_line_editor() { return nullptr; }

}  // namespace chomp::app
