// A table keeps only the P-positions' lengths, but the solve needs every score. So a long solve saves its
// finished scores too, in files that go once the table is finished.
#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <vector>

#include "engines/block/length_table.hpp"

namespace chomp {

class Checkpoints final : public ScoreKeeper {
 public:
  /// Nothing is saved for the first `patience_seconds`, which is cheaper to solve again.
  Checkpoints(std::filesystem::path folder, std::uint64_t table_id, double patience_seconds,
              const Budget& budget)
      : folder_(std::move(folder)),
        table_id_(table_id),
        patience_seconds_(patience_seconds),
        budget_(budget) {}

  std::vector<Run> restore(std::span<std::uint8_t> scores) override;
  void keep(Run run) override;

 private:
  /// Nothing if it is for scores of another width. Throws Damage, and may by then have spoilt the scores.
  [[nodiscard]] std::optional<Run> load(const std::string& name) const;
  void save(Run run) const;

  std::filesystem::path folder_;
  std::uint64_t table_id_;
  double patience_seconds_;
  const Budget& budget_;
  double started_ = 0;
  std::span<std::uint8_t> scores_;
  std::mutex mutex_;
  std::vector<Run> unsaved_;
};

}  // namespace chomp
