#include "serve/static_page.hpp"

#include <algorithm>

#include "read/text.hpp"
#include "rules/counting.hpp"
#include "runtime/quantities.hpp"
#include "serve/page_files.hpp"
#include "solver/sets.hpp"
#include "write/board_picture.hpp"
#include "write/formats/json.hpp"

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

void list_losses(Request& request, Box box, const ListVisit& visit) {
  list_set(request.solver,
           {.set = {.sides = sides_of(box)}, .options = {.outcome = Outcome::kP}, .visit = visit},
           request.budget);
}

/// For each P-position: how far its rank is past the one before, and half its length.
std::string packed_box(Request& request, Box box) {
  const Ranking ranking(to_rows(Position::rectangle(box)));
  std::string losses;
  std::uint64_t count = 0;
  std::uint64_t previous = 0;
  const ListVisit add = [&](const ListedPosition& loss) {
    const std::uint64_t rank = ranking.rank(loss.row_lengths);
    append_packed(losses, rank - std::exchange(previous, rank));
    append_packed(losses, static_cast<std::uint64_t>(loss.length.value_or(0) / 2));
    ++count;
    return true;
  };
  list_losses(request, box, add);
  return json_text([&](Tree& tree) {
    tree.field("rows", box.rows).field("cols", box.cols).field("count", count).field("losses", losses);
  });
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

std::string page_with(const std::string& box) {
  std::string page;
  std::string style;
  std::map<std::string, std::string> modules;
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
                          box, json_text([&](Tree& tree) { tree.field("imports", modules); })));
  return page;
}

}  // namespace

void export_page(Request& request, const std::string& folder, Box box) {
  require_drawable(box);
  const Position shape = Position::rectangle(box);
  Estimate estimate = request.solver.rehearse([&] { list_losses(request, box, nullptr); });
  estimate.disk_bytes = count_positions_below(shape) * p_share(shape) * kBytesPerLoss;
  if (estimate.disk_bytes > kMostPageBytes) {
    estimate.refusal = fmt::format(
        "the page for {}x{} would take about {}, and may take {}; 'chomp serve' has no such limit", box.rows,
        box.cols, describe_bytes(estimate.disk_bytes), describe_bytes(kMostPageBytes));
  }
  if (request.is_dry_run()) {
    request.reply_with_estimate(estimate);
    return;
  }
  if (estimate.refusal) throw LimitError(*estimate.refusal);
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw_file_error("make the folder", folder, failure.value());
  const std::string path = std::filesystem::path(folder) / "index.html";
  if (File::open(path) && InputFile(path).read_text(request.budget).find(kPageMark) == kNowhere)
    throw InputError(fmt::format("{} is another page, and is left as it is; name a new folder", path));
  const std::string page = page_with(packed_box(request, box));
  write_user_file(path, page);
  request.out.print("Wrote {} ({}). Open it, or put it on any web host.\n", path,
                    describe_bytes(static_cast<double>(page.size())));
}

}  // namespace chomp::app
