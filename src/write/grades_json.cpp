#include "write/grades_json.hpp"

#include <fmt/core.h>

namespace chomp {

Json grades_json(const Grades& grades, const ReplyStyle& options) {
  Json by_length = Json::array();
  for (const auto& [length, tally] : grades.by_length)
    by_length.push_back(
        {{"length", length}, {"won", tally.won}, {"kept", tally.kept}, {"fastest", tally.fastest}});
  Json worst = Json::array();
  for (const Grades::Mistake& mistake : grades.worst) {
    worst.push_back({{"position", mistake.position.row_lengths()},
                     {"bite", bite_json(mistake.bite, options.bite_style)},
                     {"legal", mistake.is_legal},
                     {"length", or_null(mistake.length)},
                     {"length_left", or_null(mistake.length_left)},
                     {"winning_moves", bites_json(mistake.winning_moves, options.bite_style)}});
  }
  Json unknown = Json::object();
  if (grades.without_length > 0) {
    unknown["fastest"] = unknown["by_length"] =
        fmt::format("the lengths of {} won positions were not computed", grades.without_length);
  }
  return {{"choices", grades.choices},
          {"illegal", grades.illegal},
          {"won", grades.all.won},
          {"kept", grades.all.kept},
          {"fastest", grades.without_length == 0 ? Json(grades.all.fastest) : Json()},
          {"games", grades.games},
          {"flawless_games", grades.flawless_games},
          {"known", known_name(options)},
          {"by_length", by_length},
          {"worst", worst},
          {"unknown", unknown}};
}

}  // namespace chomp
