// Rules in words.
#pragma once

#include <span>

#include "teach/wording.hpp"
#include "write/words.hpp"

namespace chomp {

void write_advice(Output& out, std::span<const Advice> advice);
/// Of many rules it gives the first few.
void write_advice_in_brief(Output& out, std::span<const Advice> advice);

}  // namespace chomp
