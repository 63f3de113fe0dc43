#include <fmt/format.h>

#include "chomp/error.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "engines/family/certificate.hpp"
#include "family_output.hpp"
#include "input_file.hpp"
#include "output_file.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

/// A file of another kind is never written over.
void check_writable(const std::string& path) {
  if (path.empty()) throw InputError("--certificate needs the name of a file");
  const auto file = File::open(path);
  if (file && file->size() > 0 && !looks_like_certificate(InputFile(path).read_text()))
    throw InputError(fmt::format("{} is no certificate, and is left as it is; name a new file", path));
}

FamilyResult checked_family(const std::string& path, const Options& options) {
  const auto families = std::make_shared<const FamilySet>(
      check_certificate(InputFile(path).read_text(), Budget(options.limits)));
  return {.family = families->family(families->parts().shape()), .proof = families};
}

}  // namespace

ExitStatus run_family(const Options& options) {
  const FamilyOptions& family = options.family;
  if (family.check) {
    print_family(checked_family(*family.check, options), options);
    return kDone;
  }
  if (!family.below && !family.core) throw InputError("give --below SHAPE, --core SHAPE or --check FILE");
  const Arms arms = family.core ? Arms::kRowAndColumn : Arms::kTwoRows;
  const Rows fixed =
      parse_fixed_part(family.core.value_or(family.below.value_or("")), family.core ? "--core" : "--below");
  if (options.dry_run) {
    print_estimate(estimate_family(arms, fixed, Budget(options.limits)), options.format);
    return kDone;
  }
  if (family.certificate) check_writable(*family.certificate);
  const FamilyResult result = prove_family(arms, fixed, options.limits, family.up_to.value_or(kMaxFamilyB));
  // The proof is saved first, in case the reader closes the pipe.
  if (family.certificate && result.proof)
    write_user_file(*family.certificate, certificate_text(*result.proof));
  print_family(result, options);
  if (family.certificate && !result.proof)
    throw LimitError(
        fmt::format("there is no proof to write to {}: {}", *family.certificate, result.why_not_proved));
  return kDone;
}

}  // namespace chomp::app
