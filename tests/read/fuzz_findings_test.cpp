// The fuzzer's seeds, and each text that it has found a fault with, go through every reader.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "fuzz/readers.hpp"
#include "support/program.hpp"

namespace chomp::testing {
namespace {

TEST(FuzzFindings, NoReaderFailsOnThem) {
  int texts = 0;
  for (const std::string& line : lines_of(read_file(CHOMP_SOURCE_DIR "/tests/fuzz/texts.jsonl"))) {
    // A text is a string, or a list of bytes where it is no UTF-8.
    const auto value = nlohmann::json::parse(line);
    std::string text = value.is_string() ? value.get<std::string>() : "";
    if (value.is_array()) {
      for (const int byte : value) text += static_cast<char>(byte);
    }
    for (const std::string_view reader : kReaders)
      EXPECT_NO_THROW(read_as(reader, text)) << reader << ": " << line;
    ++texts;
  }
  EXPECT_GT(texts, 30);
}

}  // namespace
}  // namespace chomp::testing
