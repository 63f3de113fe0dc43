// What the commands that write a sample of a box share.
#pragma once

#include <optional>

#include "commands/request.hpp"
#include "teach/sampling.hpp"

namespace chomp {

/// Nothing without --sample.
std::optional<SampleRequest> read_sample(const Arguments& arguments, SampleBy by_default);

/// That of --format, or else of the ending of --output.
const Format& data_format(const Request& request);

/// Says why a sample is short, if it is.
void note_if_short(Request& request, const SampleRequest& sample, std::uint64_t drawn);

}  // namespace chomp
