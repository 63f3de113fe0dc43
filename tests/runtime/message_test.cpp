#include "runtime/message.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <string>

#include "chomp/error.hpp"
#include "commands/spelling.hpp"
#include "runtime/budget.hpp"

namespace chomp {
namespace {

TEST(Message, EachFrontEndSpellsWhatItNames) {
  const Message inner = worded("say {--read-as edges}, or {}", Message::parameter("time-limit", "30"));
  const Message message = "line 1: " + inner + std::string("; ") + worded("try '{chomp analyze}' {}x", 2);
  EXPECT_EQ(message, "line 1: say --read-as edges, or --time-limit 30; try 'chomp analyze' 2x");
  EXPECT_EQ(spelled(message, nullptr, Spelling::kCommandLine), message);
  EXPECT_EQ(spelled(message, nullptr, Spelling::kUrl),
            "line 1: say read-as=edges, or time-limit=30; try '/api/analyze' 2x");
  EXPECT_EQ(spelled(InputError(message).message(), nullptr, Spelling::kPython),
            "line 1: say read_as=edges, or time_limit=30; try 'chomp.analyze' 2x");
  EXPECT_EQ(spelled(worded("give {--position}"), find_command("analyze"), Spelling::kCommandLine),
            "give POSITION");
}

TEST(Message, TextThatIsFilledInNamesNothing) {
  const std::string typed = "--memory {--memory} {} 'chomp list' it's";
  const Message message = worded("{} is not for {--outcome-only}", typed);
  EXPECT_FALSE(message.names("memory"));
  EXPECT_EQ(spelled(message, nullptr, Spelling::kPython), typed + " is not for outcome_only");
}

TEST(Message, ARefusalSaysWhetherTimeIsLacking) {
  const Budget budget({.memory_bytes = 1'000'000, .time_limit_seconds = 1});
  EXPECT_TRUE(budget.refusal("work", {.seconds = 100}).value_or("").names("time-limit"));
  const Message for_memory = budget.refusal("--time-limit", {.memory_bytes = 1e9}).value_or("");
  EXPECT_TRUE(for_memory.names("memory"));
  EXPECT_FALSE(for_memory.names("time-limit"));
}

TEST(Message, ServesTheLibrarysUsersAsAString) {
  const Estimate estimate{.refusal = Message::parameter("memory")};
  const std::optional<std::string> refusal = estimate.refusal;
  EXPECT_EQ(refusal, "--memory");
  EXPECT_EQ('(' + estimate.refusal.value_or("") + ')', "(--memory)");
  EXPECT_STREQ(LimitError(refusal.value_or("")).what(), "--memory");
}

}  // namespace
}  // namespace chomp
