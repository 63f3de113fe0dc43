#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "questions/solved_box.hpp"
#include "runtime/output_file.hpp"
#include "teach/sampling.hpp"
#include "teach/splits.hpp"
#include "write/reply.hpp"

namespace chomp {

/// The positions to write, and what to say of each. docs/reference/data.md has the formats.
struct DataSet {
  SolvedBox& solved;
  std::optional<SampleRequest> sample;
  /// Nothing for the whole box, in lexicographic order.
  std::optional<std::vector<std::uint64_t>> ranks;
  std::optional<int> longest_side;  ///< Larger positions are held out.
  bool with_moves = true;
  std::string known;
  const Budget& budget;
  std::function<int(std::uint64_t)> grundy_at;  ///< By rank. Empty if Grundy values are not wanted.
  /// Of the positions that were written.
  struct Tally {
    std::array<std::uint64_t, kSplitNames.size()> by_split{};
    std::uint64_t losses = 0;
  } tally;

  [[nodiscard]] std::uint64_t size() const { return ranks ? ranks->size() : solved.ranking().size() - 1; }
  [[nodiscard]] int grundy(const Rows& rows) const { return grundy_at(solved.ranking().rank(rows)); }
  /// As SolvedBox::bite_values(), but with kHiddenBite for what this position's row may not show.
  void shown_bites(const Rows& rows, std::span<int> values) const;
  /// A writer calls this once for each position.
  Split count(const Rows& rows, bool is_p);
  /// Watches the budget, and reports progress under that name.
  void for_each(const std::string& task, const std::function<void(const Rows&)>& visit) const;
};

/// The format must be one of rows.
void write_data_rows(DataSet& data, const Format& format, Output& out);
void write_npz(DataSet& data, OutputFile& file);

}  // namespace chomp
