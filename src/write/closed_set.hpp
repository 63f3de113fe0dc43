#pragma once

#include "rules/closed_set.hpp"
#include "write/reply.hpp"

namespace chomp {

/// What a certificate of version 3 has proved. With no families, it rests on the family of two stacks.
Reply closed_set_reply(const ClosedSet& set);

/// The claim that the set is closed and has its start, in SMT-LIB. It is true if every check is unsat.
void write_smt(Output& out, const ClosedSet& set);

}  // namespace chomp
