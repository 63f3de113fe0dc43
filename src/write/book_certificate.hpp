// The certificate of a book; docs/reference/certificates.md has the format.
#pragma once

#include "engines/reference/book_check.hpp"
#include "teach/certified_book.hpp"
#include "write/reply.hpp"

namespace chomp {

void write_book_certificate(Output& out, const CertifiedBook& book, const Budget& budget);

/// What a certificate that was just written claims.
Reply unchecked_proof_reply(const CertifiedBook& book);

/// What a certificate has proved.
Reply book_proof_reply(const reference::BookProof& proof);

}  // namespace chomp
