// Certificates as JSON; docs/certificates.md has the format.
#pragma once

#include <string>
#include <string_view>

#include "engines/family/atlas.hpp"
#include "runtime/budget.hpp"

namespace chomp {

std::string certificate_text(const Atlas& atlas);

/// Whether a file that starts so is meant as a certificate.
bool looks_like_certificate(std::string_view start);

/// What the checker accepts from the text. Throws RejectedCertificate, or InputError for a later version.
Atlas check_certificate(std::string_view text, const Budget& budget);
/// Throws RejectedCertificate unless the checker accepts the atlas's certificate.
void check_atlas(const Atlas& atlas, const Budget& budget);

}  // namespace chomp
