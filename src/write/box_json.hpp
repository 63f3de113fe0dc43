// Replies about a whole box, solved or stored.
#pragma once

#include "chomp/cells.hpp"
#include "chomp/table.hpp"
#include "write/json.hpp"

namespace chomp {

struct Totals {
  std::uint64_t positions = 0;
  std::uint64_t p_positions = 0;
};
Totals totals_of(std::span<const BoxLengths::Group> histogram);

Json lengths_json(const BoxLengths& result, const ReplyStyle& options);
Json lengths_json(const CellLengths& result, const ReplyStyle& options);
/// In pieces, since a thin box has millions of boards.
void write_openings_json(const BoxOpenings& result, BiteStyle style,
                         const std::function<void(std::string_view)>& write);

std::string known_name(const TableInfo& info);
bool is_complete(const TableInfo& info);
Json table_json(const TableInfo& info);

}  // namespace chomp
