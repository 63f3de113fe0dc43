#include "write/reply.hpp"

#include <algorithm>
#include <utility>

#include "write/formats/all.hpp"

namespace chomp {

std::span<const Format> all_formats() {
#define CHOMP_LIST_FORMAT(name) name(),
  static const std::vector<Format> kAll{
      CHOMP_FORMATS(CHOMP_LIST_FORMAT){.name = "haskell", .media_type = kPlainText},
      {.name = "oeis", .media_type = kPlainText},
      {.name = "smt2", .media_type = kPlainText},
      {.name = "svg", .media_type = "image/svg+xml"},
      {.name = "tikz", .media_type = kPlainText},
      {.name = "html", .media_type = "text/html; charset=utf-8"},
      {.name = "npz", .media_type = "application/zip"}};
  return kAll;
}

const Format& format_named(std::string_view name) {
  return *std::ranges::find(all_formats(), name, &Format::name);
}

void Series::start_item() {
  if (std::exchange(has_started_, true)) {
    out_.write(format_.separator);
  } else if (format_.write_opening != nullptr) {
    format_.write_opening(columns_, out_);
  }
}

void Series::finish() {
  if (!has_started_) start_item();
  out_.write(format_.closing);
}

}  // namespace chomp
