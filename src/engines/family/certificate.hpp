// Certificates as JSON; docs/reference/certificates.md has the format.
#pragma once

#include <string>
#include <string_view>

#include "engines/family/proof.hpp"
#include "runtime/budget.hpp"

namespace chomp {

std::string certificate_text(const FamilyResult& proved);

/// Whether a file that starts so is meant as a certificate.
bool looks_like_certificate(std::string_view start);

/// What the checker accepts from the text. Throws RejectedCertificate, or InputError for a later version.
/// So it does for a closed set, unless it is given a check for those.
FamilyResult check_certificate(std::string_view text, const Budget& budget, ClosureCheck check = nullptr);
/// Throws RejectedCertificate unless the checker accepts the certificate of the proof that it holds.
void check_families(const FamilyResult& claimed, const Budget& budget);

}  // namespace chomp
