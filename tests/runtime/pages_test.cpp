#include "runtime/pages.hpp"

#include <gtest/gtest.h>
#include <hwy/base.h>

#include <algorithm>

namespace chomp::testing {
namespace {

TEST(Pages, AreClearAndUnderTheAddressSanitizerEndAtTheByte) {
  for (const std::size_t size :
       {std::size_t{1}, std::size_t{4096}, std::size_t{5001}, Pages::kHugePage + 1}) {
    const Pages pages(size);
    char* const start = pages.as<char>();
    EXPECT_EQ(std::count(start, start + size, 0), size);
    std::fill_n(start, size, 1);
#if defined(__SANITIZE_ADDRESS__) || HWY_IS_ASAN
    EXPECT_DEATH(start[size] = 1, "heap-buffer-overflow");
#endif
  }
}

}  // namespace
}  // namespace chomp::testing
