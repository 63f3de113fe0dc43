#include "play/saved_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "read/json_value.hpp"
#include "read/text.hpp"
#include "write/formats/json.hpp"

namespace chomp::app {
namespace {

constexpr const char* kGameFormat = "chomp game";
constexpr int kGameVersion = 1;

/// Throws InputError unless the file is a saved game that this program knows.
JsonValue read_saved_game(const std::string& path, const Budget& budget) {
  if (path == "-") throw InputError("a game is kept in a file, since the moves come from standard input");
  const std::string text = InputFile(path).read_text(budget);
  budget.require(path, cost_of_parsing(text));
  const JsonValue saved = [&] {
    try {
      return JsonValue::parse_object(text);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{} is no saved game: {}", path, error.what()));
    }
  }();
  const auto text_at = [&](std::string_view key) {
    const auto value = saved.member(key);
    return value ? value->text() : "null";
  };
  if (text_at("format") != kGameFormat)
    throw InputError(fmt::format(R"({} is no saved game: it lacks "format":"{}")", path, kGameFormat));
  if (text_at("version") != std::to_string(kGameVersion)) {
    throw InputError(fmt::format("{} has version {} of the format, and this chomp reads version {}", path,
                                 quote(text_at("version")), kGameVersion));
  }
  return saved;
}

Match replay(const JsonValue& saved, const Budget& budget) {
  const auto text = [&](const char* key) { return saved.required_member(key).text(); };
  const auto is_second = [&](const char* key, std::string_view first, std::string_view second) {
    if (text(key) != first && text(key) != second)
      throw InputError(fmt::format("its {}, {}, is neither {} nor {}", key, quote(text(key)), first, second));
    return text(key) == second;
  };
  MatchSetup setup{.is_divisors = is_second("game", "board", "divisors"),
                   .start = text("start"),
                   .computer_starts = is_second("first", "person", "computer")};
  if (text("opponent") != "person") setup.computer = parse_skill(text("opponent"));
  Match match(std::move(setup), budget);
  const auto moves = saved.required_member("moves").items();
  if (!moves) throw InputError("its moves are no list");
  for (const JsonValue& move : *moves) match.play_typed(move.text(), {});
  return match;
}

}  // namespace

bool holds_another_game(const std::string& path, const Match& match, const Budget& budget) {
  if (const auto file = File::open(path); path != "-" && (!file || file->size() == 0)) return false;
  std::optional<JsonValue> saved;
  try {
    saved = read_saved_game(path, budget);
    const Match old = replay(*saved, budget);
    return old.setup().is_divisors != match.setup().is_divisors || old.setup().start != match.setup().start ||
           old.setup().computer_starts != match.setup().computer_starts ||
           std::ranges::mismatch(old.moves(), match.moves()).in1 != old.moves().end();
  } catch (const InputError& error) {
    if (saved) return true;
    throw InputError(fmt::format("{}; nothing is written, so name a new file", error.what()));
  }
}

void save_game(const Match& match, OutputFile& file) {
  const MatchSetup& setup = match.setup();
  file.write(json_text([&](Tree& tree) {
               tree.field("format", kGameFormat)
                   .field("version", kGameVersion)
                   .field("game", setup.is_divisors ? "divisors" : "board")
                   .field("start", setup.start)
                   .field("opponent", setup.computer ? skill_name(*setup.computer) : "person")
                   .field("first", setup.computer_starts ? "computer" : "person")
                   .key("moves");
               tree.list(match.moves(), [&](const Cell& move) { match.game()->write_move(tree, move, {}); });
             }) +
             "\n");
  file.finish();
}

Match load_game(const std::string& path, const Budget& budget) {
  const JsonValue saved = read_saved_game(path, budget);
  try {
    return replay(saved, budget);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path, error.what()));
  }
}

}  // namespace chomp::app
