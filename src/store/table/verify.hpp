#pragma once

#include <memory>

#include "chomp/table.hpp"
#include "runtime/budget.hpp"
#include "store/table/segment_files.hpp"

namespace chomp {

/// verify_table() for files that may lie on other ranks.
Verification verify_files(const std::shared_ptr<const SegmentFiles>& files, const VerifyOptions& options,
                          const Budget& budget);

}  // namespace chomp
