#include "write/formats/all.hpp"

namespace chomp {

Format text_format() {
  const auto write = [](const Reply& reply, Output& out) { reply.text(out); };
  return {.name = "text",
          .media_type = kPlainText,
          .face = Format::Face::kText,
          .write = write,
          .write_item = write};
}

}  // namespace chomp
