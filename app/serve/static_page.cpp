#include "serve/static_page.hpp"

#include <algorithm>

#include "console.hpp"
#include "engines/block/plan.hpp"
#include "input_file.hpp"
#include "output_file.hpp"
#include "read/text.hpp"
#include "rules/counting.hpp"
#include "runtime/quantities.hpp"
#include "serve/page_files.hpp"
#include "write/board_picture.hpp"
#include "write/json.hpp"
#include "writing.hpp"

namespace chomp::app {
namespace {

constexpr std::string_view kPageMark = R"(<meta name="generator" content="chomp">)";
constexpr double kBytesPerLoss = 4;
constexpr double kMostPageBytes = 5e7;

/// Five bits a character, the lowest first, with a sixth set in all but the last. web/stored-box.js reads it.
void append_packed(std::string& text, std::uint64_t number) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (; number >= 32; number /= 32) text += kDigits[32 + (number % 32)];
  text += kDigits[number];
}

/// For each P-position: how far its rank is past the one before, and half its length.
Json packed_box(Box box, const Context& context) {
  const Ranking ranking(to_rows(Position::rectangle(box)));
  std::string losses;
  std::uint64_t count = 0;
  std::uint64_t previous = 0;
  const auto add = [&](const ListedPosition& loss) {
    const std::uint64_t rank = ranking.rank(loss.row_lengths);
    append_packed(losses, rank - std::exchange(previous, rank));
    append_packed(losses, static_cast<std::uint64_t>(loss.length.value_or(0) / 2));
    ++count;
    return true;
  };
  list_positions(box, {.outcome = Outcome::kP}, add, context);
  return {{"rows", box.rows}, {"cols", box.cols}, {"count", count}, {"losses", losses}};
}

/// A browser loads no module from a local file, but it does from a data URL that an import map names.
std::string module_url(std::string source) {
  replace_all(source, R"(from "./)", R"(from "chomp/)");
  std::string url = "data:text/javascript;charset=utf-8,";
  for (const char c : source) {
    const bool is_plain = c >= ' ' && c <= '~' && std::string_view("%#?<").find(c) == kNowhere;
    url += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return url;
}

std::string page_with(const Json& box) {
  std::string page;
  std::string style;
  Json modules;
  for (const auto& [name, text] : page_files()) {
    if (name.ends_with(".html")) page = text;
    if (name.ends_with(".css")) style = text;
    if (name.ends_with(".js")) modules["chomp/" + std::string(name)] = module_url(std::string(text));
  }
  replace_all(page, R"(<link rel="stylesheet" href="style.css">)", "<style>\n" + style + "</style>");
  replace_all(page, R"(<script type="module" src="main.js"></script>)",
              fmt::format("<script type=\"application/json\" id=\"stored-box\">{}</script>\n"
                          "<script type=\"importmap\">{}</script>\n"
                          "<script type=\"module\">import \"chomp/main.js\";</script>",
                          dump(box), dump({{"imports", modules}})));
  return page;
}

}  // namespace

void export_page(const std::string& folder, Box box, const Options& options) {
  const Position shape = Position::rectangle(box);
  require_drawable(shape);
  Estimate estimate = estimate_list(box, {.outcome = Outcome::kP}, options.limits);
  estimate.disk_bytes = count_positions_below(shape) * p_share(shape) * kBytesPerLoss;
  if (estimate.disk_bytes > kMostPageBytes) {
    estimate.refusal = fmt::format(
        "the page for {}x{} would take about {}, and may take {}; 'chomp serve' has no such limit", box.rows,
        box.cols, describe_bytes(estimate.disk_bytes), describe_bytes(kMostPageBytes));
  }
  if (options.dry_run) {
    print_estimate(estimate, options.format);
    return;
  }
  if (estimate.refusal) throw LimitError(*estimate.refusal);
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw_file_error("make the folder", folder, failure.value());
  const std::string path = std::filesystem::path(folder) / "index.html";
  if (File::open(path) && InputFile(path).read_text().find(kPageMark) == kNowhere)
    throw InputError(fmt::format("{} is another page, and is left as it is; name a new folder", path));
  const std::string page = page_with(packed_box(box, options.limits));
  write_user_file(path, page);
  print_out("Wrote {} ({}). Open it, or put it on any web host.\n", path,
            describe_bytes(static_cast<double>(page.size())));
}

}  // namespace chomp::app
