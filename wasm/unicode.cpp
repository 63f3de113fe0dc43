// In place of read/files/unicode.cpp. ICU serves only the readers of files, and a site's solver is given
// none.
#include "read/files/unicode.hpp"

#include "chomp/error.hpp"

namespace chomp {
namespace {

[[noreturn]] void refuse_files() { throw InputError("the solver in a browser reads no files"); }

}  // namespace

std::string Decoder::next() { refuse_files(); }  // NOLINT(readability-convert-member-functions-to-static)
std::string composed(std::string_view /*text*/) { refuse_files(); }
std::string folded(std::string_view /*text*/) { refuse_files(); }
std::string_view take_character(std::string_view& /*text*/) { refuse_files(); }
std::u32string code_points(std::string_view /*text*/) { refuse_files(); }

}  // namespace chomp
