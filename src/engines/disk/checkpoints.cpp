#include "engines/disk/checkpoints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engines/disk/folder.hpp"

namespace chomp {
namespace {

constexpr std::size_t kHeadWords = 5;

std::vector<ScoreKeeper::Run> joined(std::vector<ScoreKeeper::Run> runs) {
  std::ranges::sort(runs);
  std::vector<ScoreKeeper::Run> result;
  for (const ScoreKeeper::Run run : runs) {
    if (result.empty() || result.back().end < run.start) result.push_back(run);
    result.back().end = std::max(result.back().end, run.end);
  }
  return result;
}

}  // namespace

std::optional<ScoreKeeper::Run> Checkpoints::load(const std::string& name) const {
  const auto file = File::open(folder_ / name);
  Bytes head(record_bytes(kHeadWords));
  head.resize(file ? file->read(0, head) : 0);
  const Words words = unseal(RecordKind::kScores, head, name).words;
  if (!file || words.size() != kHeadWords || words[0] != table_id_)
    throw Damage(name, "it belongs to another table");
  if (words[1] != scores_.size()) return std::nullopt;
  const Run run{.start = words[2], .end = words[3]};
  if (run.start > run.end || run.end > scores_.size()) throw Damage(name, "it lies outside the box");
  const auto scores = scores_.subspan(run.start, run.end - run.start);
  if (file->read(head.size(), scores) < scores.size() || checksum(scores) != words[4])
    throw Damage(name, "its checksum is wrong");
  return run;
}

void Checkpoints::save(Run run) const {
  const ByteView scores = scores_.subspan(run.start, run.end - run.start);
  const Bytes head =
      seal(RecordKind::kScores, {table_id_, scores_.size(), run.start, run.end, checksum(scores)});
  write_file(folder_ / fmt::format("{}-{}{}", run.start, run.end, kCheckpointEnding), {head, scores},
             Durability::kLazy);
}

std::vector<ScoreKeeper::Run> Checkpoints::restore(std::span<std::uint8_t> scores) {
  scores_ = scores;
  unsaved_.clear();
  std::vector<Run> runs;
  // Runs may overlap, so after a damaged one the sound ones are read again.
  for (bool spoilt = true; std::exchange(spoilt, false);) {
    runs.clear();
    for (const std::string& name : Listing::of(folder_).checkpoints) {
      budget_.check();
      try {
        if (const auto run = load(name)) runs.push_back(*run);
      } catch (const Damage&) {
        std::filesystem::remove(folder_ / name);
        spoilt = true;
      }
    }
  }
  started_ = budget_.elapsed_seconds();
  return joined(std::move(runs));
}

void Checkpoints::keep(Run run) {
  std::unique_lock lock(mutex_);
  unsaved_.push_back(run);
  // Every worker stays to save, so that the solve cannot run ahead of the disk.
  while (!unsaved_.empty() && budget_.elapsed_seconds() - started_ >= patience_seconds_) {
    const Run oldest = unsaved_.front();
    unsaved_.erase(unsaved_.begin());
    lock.unlock();
    save(oldest);
    budget_.check();
    lock.lock();
  }
}

}  // namespace chomp
