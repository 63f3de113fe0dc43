#include "write/table_info.hpp"
#include "commands/all.hpp"

namespace chomp {

Command table_info_command() {
  return {.name = "table info",
          .summary = "Say what a table holds",
          .examples = {"chomp table build 9x9 small && chomp table info small"},
          .parameters = {folder_parameter(), format_parameter(), quiet_parameter()},
          .run =
              [](Request& request) {
                request.reply(table_info_reply(describe_table(request.arguments.text("folder", ""))));
              },
          .is_local = true};
}

}  // namespace chomp
