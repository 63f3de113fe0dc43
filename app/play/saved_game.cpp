#include "play/saved_game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chomp/error.hpp"
#include "input_file.hpp"
#include "output_file.hpp"
#include "read/json_value.hpp"
#include "read/text.hpp"

namespace chomp::app {
namespace {

constexpr const char* kGameFormat = "chomp game";
constexpr int kGameVersion = 1;

/// Throws InputError unless the file is a saved game that this program knows.
nlohmann::json read_saved_game(const std::string& path) {
  if (path == "-") throw InputError("a game is kept in a file, since the moves come from standard input");
  const std::string text = InputFile(path).read_text();
  nlohmann::json saved;
  try {
    saved = parse_json_object(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is no saved game: {}", path, error.what()));
  }
  if (saved["format"] != kGameFormat)
    throw InputError(fmt::format(R"({} is no saved game: it lacks "format":"{}")", path, kGameFormat));
  if (text_of(saved["version"]) != std::to_string(kGameVersion)) {
    throw InputError(fmt::format("{} has version {} of the format, and this chomp reads version {}", path,
                                 quote(text_of(saved["version"])), kGameVersion));
  }
  return saved;
}

Game replay(const nlohmann::json& saved, const Context& context) {
  const auto text = [&](const char* key) { return text_of(required_member(saved, key)); };
  const auto is_second = [&](const char* key, std::string_view first, std::string_view second) {
    if (text(key) != first && text(key) != second)
      throw InputError(fmt::format("its {}, {}, is neither {} nor {}", key, quote(text(key)), first, second));
    return text(key) == second;
  };
  GameSetup setup{.is_divisors = is_second("game", "board", "divisors"),
                  .start = text("start"),
                  .computer_starts = is_second("first", "person", "computer")};
  if (text("opponent") != "person") setup.computer = parse_skill(text("opponent"));
  Game game(std::move(setup), context);
  const nlohmann::json& moves = required_member(saved, "moves");
  if (!moves.is_array()) throw InputError("its moves are no list");
  for (const nlohmann::json& move : moves) game.play_typed(text_of(move), {});
  return game;
}

}  // namespace

void save_game(const Game& game, const std::string& path) {
  if (const auto file = File::open(path); path == "-" || (file && file->size() > 0)) {
    try {
      read_saved_game(path);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}; nothing is written, so name a new file", error.what()));
    }
  }
  const GameSetup& setup = game.setup();
  const GameView view = game.view({});
  Json moves = Json::array();
  std::ranges::transform(game.moves(), std::back_inserter(moves), view.move_json);
  const Json saved{{"format", kGameFormat},
                   {"version", kGameVersion},
                   {"game", setup.is_divisors ? "divisors" : "board"},
                   {"start", setup.start},
                   {"opponent", setup.computer ? skill_name(*setup.computer) : "person"},
                   {"first", setup.computer_starts ? "computer" : "person"},
                   {"moves", moves}};
  write_user_file(path, dump(saved) + "\n");
}

Game load_game(const std::string& path, const Context& context) {
  const nlohmann::json saved = read_saved_game(path);
  try {
    return replay(saved, context);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path, error.what()));
  }
}

}  // namespace chomp::app
