#include "write/box_json.hpp"

#include <fmt/core.h>

namespace chomp {
namespace {

Json groups_json(std::span<const BoxLengths::Group> groups) {
  Json list = Json::array();
  for (const BoxLengths::Group& group : groups) {
    list.push_back({{"length", group.length}, {"positions", group.positions}});
    for (const Position& example : group.examples) list.back()["examples"].push_back(example.row_lengths());
  }
  return list;
}

Json boards_json(const std::vector<BoxLengths::Board>& boards) {
  Json list = Json::array();
  for (const auto& [box, length] : boards)
    list.push_back({{"rows", box.rows}, {"cols", box.cols}, {"length", length}});
  return list;
}

/// `own` holds the keys that depend on the kind of bound.
template <typename Lengths>
Json lengths_json_with(const Lengths& result, const Json& own, const ReplyStyle& options) {
  const Totals totals = totals_of(result.histogram);
  Json reply{{"known", known_name(options)},
             {"positions", totals.positions},
             {"p_positions", totals.p_positions},
             {"histogram", groups_json(result.histogram)},
             {"longest", groups_json({&result.longest, 1}).front()}};
  reply.update(own);
  reply["short_losses"] = groups_json(result.short_losses);
  return reply;
}

}  // namespace

Totals totals_of(std::span<const BoxLengths::Group> histogram) {
  Totals totals;
  for (const BoxLengths::Group& group : histogram) {
    totals.positions += group.positions;
    if (group.length % 2 == 0) totals.p_positions += group.positions;
  }
  return totals;
}

Json lengths_json(const BoxLengths& result, const ReplyStyle& options) {
  return lengths_json_with(
      result, {{"boards", boards_json(result.boards)}, {"best_boards", boards_json(result.best_boards)}},
      options);
}

Json lengths_json(const CellLengths& result, const ReplyStyle& options) {
  Json list = Json::array();
  for (const auto& [length, example] : result.longest_by_cells)
    list.push_back({{"cells", list.size() + 1}, {"length", length}, {"example", example.row_lengths()}});
  return lengths_json_with(result, {{"longest_by_cells", list}}, options);
}

void write_openings_json(const BoxOpenings& result, BiteStyle style,
                         const std::function<void(std::string_view)>& write) {
  write(fmt::format(R"({{"positions":{},"p_positions":{},"boards":[)", result.positions, result.p_positions));
  for (std::string_view separator; const auto& [box, openings] : result.boards) {
    write(separator);
    write(dump({{"rows", box.rows}, {"cols", box.cols}, {"openings", bites_json(openings, style)}}));
    separator = ",";
  }
  write("]}");
}

std::string known_name(const TableInfo& info) {
  if (info.known_positions.empty()) return info.knows_families ? "families" : "none";
  return info.knows_families ? "families+positions" : "positions";
}

bool is_complete(const TableInfo& info) { return info.hash && info.segments_present == info.segments; }

Json table_json(const TableInfo& info) {
  Json known = Json::array();
  for (const Position& position : info.known_positions) known.push_back(position.row_lengths());
  Json unknown = Json::object();
  if (!info.hash) unknown["p_positions"] = unknown["hash"] = "the build is unfinished";
  return {{"rows", info.box.rows},
          {"cols", info.box.cols},
          {"positions", info.positions},
          {"p_positions", or_null(info.p_positions)},
          {"bytes", info.bytes},
          {"lengths", info.lengths},
          {"known", known_name(info)},
          {"known_positions", known},
          {"complete", is_complete(info)},
          {"segments", info.segments},
          {"segments_present", info.segments_present},
          {"version", info.version},
          {"hash", or_null(info.hash)},
          {"unknown", unknown}};
}

}  // namespace chomp
