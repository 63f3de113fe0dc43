#pragma once

#include <string>

namespace chomp {

/// The one that the kernels use on this processor, such as "AVX2".
std::string instruction_set();

}  // namespace chomp
