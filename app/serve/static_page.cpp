#include "serve/static_page.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>

#include "commands/picture_files.hpp"
#include "questions/sets/set_list.hpp"
#include "read/text.hpp"
#include "rules/counting.hpp"
#include "rules/geometry.hpp"
#include "runtime/quantities.hpp"
#include "serve/page_files.hpp"
#include "write/formats/json.hpp"
#include "write/teaching/board_picture.hpp"

namespace chomp::app {
namespace {

constexpr double kBytesPerLoss = 4;
constexpr double kMostPageBytes = 5e7;

/// Five bits a character, the lowest first, with a sixth set in all but the last. The page's StoredBox reads
/// it.
void append_packed(std::string& text, std::uint64_t number) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (; number >= 32; number /= 32) text += kDigits[32 + (number % 32)];
  text += kDigits[number];
}

Planned<void> plan_losses(Request& request, Box box, const ListVisit& visit) {
  return plan_list(request.solver, {.set = {.sides = sides_of(box)}, .options = {.outcome = Outcome::kP}},
                   visit, request.budget);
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
  plan_losses(request, box, add).run();
  return json_text([&](Tree& tree) {
    tree.field("rows", box.rows).field("cols", box.cols).field("count", count).field("losses", losses);
  });
}

/// The book that web/views/lessons.js drills, or null if the box does not hold its board.
std::string lesson_book(Request& request, Box box) {
  constexpr Box kBoard{.rows = 4, .cols = 7};
  if (lying_flat(box).rows < kBoard.rows || lying_flat(box).cols < kBoard.cols) return "null";
  std::string reply;
  Request::run(Arguments(*find_command("book"), {{"position", "4x7"}, {"replies", "1"}}),
               {.write = [&](std::string_view bytes) { reply += bytes; }}, request.solver, request.budget);
  return reply;
}

std::string page_text(std::string_view name) {
  return std::string(std::ranges::find(page_files(), name, &PageFile::name)->text);
}

/// A browser loads no module from a local file, so they all become one script: each after those that it
/// imports, and without its imports. They then share a scope, so their top-level names must all differ.
void append_module(const std::filesystem::path& name, std::set<std::string>& added, std::string& script) {
  if (!added.insert(name).second) return;
  std::istringstream lines(page_text(name.string()));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("import ")) {
      const std::size_t start = line.find('"') + 1;
      append_module((name.parent_path() / line.substr(start, line.rfind('"') - start)).lexically_normal(),
                    added, script);
    } else {
      script += line + "\n";
    }
  }
}

std::string page_with(const std::string& box, const std::string& book) {
  std::string page = page_text("index.html");
  for (const std::string_view sheet : {"style.css", "boards.css", "lessons.css"})
    replace_all(page, fmt::format(R"(<link rel="stylesheet" href="{}">)", sheet),
                "<style>\n" + page_text(sheet) + "</style>");
  std::set<std::string> added;
  std::string script;
  append_module("main.js", added, script);
  replace_all(page, R"(<script type="module" src="main.js"></script>)",
              fmt::format("<script type=\"application/json\" id=\"stored-box\">{}</script>\n"
                          "<script type=\"application/json\" id=\"stored-book\">{}</script>\n"
                          "<script type=\"module\">\n{}</script>",
                          box, book, script));
  return page;
}

}  // namespace

void export_page(Request& request, const std::string& folder, Box box) {
  require_drawable(box);
  const Position shape = Position::rectangle(box);
  Plans plans = plan_losses(request, box, nullptr).plans;
  Estimate& estimate = plans.front().estimate;
  estimate.disk_bytes = count_positions_below(shape) * p_share(shape) * kBytesPerLoss;
  if (estimate.disk_bytes > kMostPageBytes) {
    estimate.refusal = fmt::format(
        "the page for {}x{} would take about {}, and may take {}; 'chomp serve' has no such limit", box.rows,
        box.cols, describe_bytes(estimate.disk_bytes), describe_bytes(kMostPageBytes));
  }
  if (request.is_dry_run()) {
    request.reply_with_plans(plans);
    return;
  }
  if (estimate.refusal) throw LimitError(*estimate.refusal);
  make_folder(folder);
  const std::string path = std::filesystem::path(folder) / "index.html";
  if (File::open(path) && !is_exported_page(path))
    throw InputError(fmt::format("{} is another page, and is left as it is; name a new folder", path));
  const auto file = request.files.create(path);
  const std::string page = page_with(packed_box(request, box), lesson_book(request, box));
  file->write(page);
  file->finish();
  request.out.print("Wrote {} ({}). Open it, or put it on any web host.\n", path,
                    describe_bytes(static_cast<double>(page.size())));
}

}  // namespace chomp::app
