#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "options.hpp"
#include "output_file.hpp"
#include "solver/solved_box.hpp"
#include "teach/splits.hpp"

namespace chomp::app {

/// The positions to write, and what to say of each. docs/data.md has the formats.
struct DataSet {
  SolvedBox& solved;
  /// Nothing for the whole box, in lexicographic order.
  std::optional<std::vector<std::uint64_t>> ranks;
  int longest_side = 0;
  const Options& options;
  const Budget& budget;

  [[nodiscard]] std::uint64_t size() const { return ranks ? ranks->size() : solved.ranking().size() - 1; }
  /// Watches the budget, and reports progress under that name.
  void for_each(const std::string& task, const std::function<void(const Rows&)>& visit) const;
};

void write_delimited(const DataSet& data, Format format, OutputFile& file);
void write_npz(const DataSet& data, OutputFile& file);

}  // namespace chomp::app
