// What `list` and `count` take to say which positions they mean.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "commands/request.hpp"
#include "questions/sets/set_question.hpp"

namespace chomp {

Parameters filter_parameters();
bool has_filters(const Arguments& arguments);

/// The set, what is known, and the filters.
SetQuestion read_set_question(Request& request);

/// Which of the names a parameter has, between commas or by being repeated. Throws InputError for any other
/// name, and for one that comes twice.
std::vector<std::size_t> read_names(const Arguments& arguments, std::string_view parameter,
                                    std::span<const std::string_view> names);

}  // namespace chomp
