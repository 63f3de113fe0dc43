#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "write/words.hpp"

namespace chomp {

using Json = nlohmann::ordered_json;

inline std::string dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

inline Json bite_json(Bite bite, BiteStyle style) {
  const Bite shown = styled(bite, style);
  return Json::array({shown.row, shown.column});
}

inline Json bites_json(std::span<const Bite> bites, BiteStyle style) {
  Json list = Json::array();
  for (const Bite bite : bites) list.push_back(bite_json(bite, style));
  return list;
}

}  // namespace chomp
