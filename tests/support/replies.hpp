#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "program.hpp"

namespace chomp::testing {

using Json = nlohmann::json;

inline Json reply(const std::string& command) {
  const Result result = run(command + " --format json");
  EXPECT_EQ(result.status, 0) << command << '\n' << result.err;
  return Json::parse(result.out);
}

inline void expect_refusal(const std::string& command, int status, const std::string& cause) {
  const Result result = run(command);
  EXPECT_EQ(result.status, status) << command;
  EXPECT_THAT(result.err, ::testing::HasSubstr(cause)) << command;
  EXPECT_EQ(result.out, "") << command;
}

}  // namespace chomp::testing
