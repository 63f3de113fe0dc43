#pragma once

#include <memory>

#include "chomp/table.hpp"
#include "engines/disk/segment_files.hpp"
#include "runtime/budget.hpp"

namespace chomp {

/// verify_table() for files that may lie on other ranks.
Verification verify_files(const std::shared_ptr<const SegmentFiles>& files, const VerifyOptions& options,
                          const Budget& budget);

}  // namespace chomp
