// Certificates as JSON; docs/certificates.md has the format.
#pragma once

#include <string>
#include <string_view>

#include "engines/family/family_set.hpp"
#include "runtime/budget.hpp"

namespace chomp {

std::string certificate_text(const FamilySet& families);

/// Whether a file that starts so is meant as a certificate.
bool looks_like_certificate(std::string_view start);

/// What the checker accepts from the text. Throws RejectedCertificate, or InputError for a later version.
FamilySet check_certificate(std::string_view text, const Budget& budget);
/// Throws RejectedCertificate unless the checker accepts their certificate.
void check_families(const FamilySet& families, const Budget& budget);

}  // namespace chomp
