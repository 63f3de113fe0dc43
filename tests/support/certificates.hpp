#pragma once

#include "chomp/error.hpp"
#include "engines/closed_set/checking.hpp"
#include "engines/family/certificate.hpp"
#include "replies.hpp"

namespace chomp::testing {

inline bool is_rejected(const Json& certificate) {
  try {
    check_certificate(certificate.dump(), Budget({}), closure_check());
    return false;
  } catch (const RejectedCertificate&) {
    return true;
  }
}

}  // namespace chomp::testing
