// libFuzzer's entry. scripts/fuzz.sh names the reader in CHOMP_READER.
#include <cstdint>
#include <cstdlib>

#include "readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const char* const kReader =
      std::getenv("CHOMP_READER");  // NOLINT(concurrency-mt-unsafe): one thread
  chomp::testing::read_as(kReader != nullptr ? kReader : "positions",
                          {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
