// The keys of a certificate of version 3; docs/reference/certificates.md has the format.
#pragma once

#include <string>

#include "read/json_value.hpp"
#include "rules/closed_set.hpp"

namespace chomp {

/// With no braces round them.
std::string closed_set_keys(const ClosedSet& set);

/// It is not checked yet. Throws RejectedCertificate.
ClosedSet read_closed_set(const JsonValue& all);

}  // namespace chomp
