#include "store/work.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <thread>

#include "support/tables.hpp"

namespace chomp::testing {
namespace {

TEST(Work, APieceIsReadOnlyWholeAndByItsOwnKindOwnerAndNumber) {
  const ScratchFolder folder;
  const WorkFolder work(RecordKind::kPushed, folder.path(), ".piece", 7);
  EXPECT_FALSE(work.read(3));
  const WorkFolder::Piece piece{.notes = {5, 6}, .body = {1, 2, 3}};
  work.overwrite(3, piece);
  const WorkFolder::Piece found = work.read(3).value_or(WorkFolder::Piece());
  EXPECT_EQ(found.notes, piece.notes);
  EXPECT_EQ(found.body, piece.body);
  EXPECT_FALSE(WorkFolder(RecordKind::kPushed, folder.path(), ".piece", 8).read(3));
  EXPECT_FALSE(WorkFolder(RecordKind::kSolidBlock, folder.path(), ".piece", 7).read(3));
  std::filesystem::copy_file(work.path_of(3), work.path_of(4));
  EXPECT_FALSE(work.read(4));

  const std::string sound = read_file(work.path_of(3));
  const auto is_read = [&](const std::string& bytes) {
    std::ofstream(work.path_of(3), std::ios::binary) << bytes;
    return work.read(3).has_value();
  };
  EXPECT_TRUE(is_read(sound));
  EXPECT_FALSE(is_read(sound + 'x'));
  for (std::size_t at = 0; at < sound.size(); ++at) {
    std::string changed = sound;
    changed[at] ^= 0x40;
    EXPECT_FALSE(is_read(changed)) << at;
    EXPECT_FALSE(is_read(sound.substr(0, at))) << at;
  }
}

TEST(Work, ASlowSavePutsOffTheNextButNotPastTheLongestWait) {
  using std::chrono::milliseconds;
  for (const bool is_bounded : {false, true}) {
    SaveTimer timer(milliseconds(0), is_bounded ? milliseconds(0) : SaveTimer::Seconds::max());
    EXPECT_TRUE(timer.is_due());
    timer.save([] { std::this_thread::sleep_for(milliseconds(100)); });
    EXPECT_EQ(timer.is_due(), is_bounded);
  }
}

}  // namespace
}  // namespace chomp::testing
