#pragma once

#include "questions/sets/set_list.hpp"
#include "write/words.hpp"

namespace chomp {

/// Writes the positions of a list as they come.
struct ListOutput {
  MeasuredVisit write;
  std::function<void()> finish;
};

ListOutput list_output(const SetQuestion& question, const Format& format, const ReplyStyle& style,
                       Output& out);

}  // namespace chomp
