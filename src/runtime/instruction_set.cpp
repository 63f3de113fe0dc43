#include "runtime/instruction_set.hpp"

#include <hwy/targets.h>

namespace chomp {

std::string instruction_set() {
  const std::int64_t best = hwy::SupportedAndGeneratedTargets().front();
  return best == HWY_AVX3 || best == HWY_AVX3_DL ? "AVX-512" : hwy::TargetName(best);
}

}  // namespace chomp
