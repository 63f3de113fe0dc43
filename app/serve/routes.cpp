#include "serve/routes.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include "commands/refusal.hpp"
#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "rules/counting.hpp"
#include "serve/page_files.hpp"
#include "write/formats/json.hpp"

namespace chomp::app {
namespace {

HttpResponse json_response(const std::function<void(Tree&)>& fields, unsigned status = 200) {
  return {.status = status, .body = json_text(fields) + "\n"};
}

HttpResponse refusal(unsigned status, std::string_view message) {
  return json_response([&](Tree& tree) { tree.field("error", message); }, status);
}

bool is_address(const std::string& name) {
  in6_addr address{};
  return inet_pton(AF_INET, name.c_str(), &address) == 1 || inet_pton(AF_INET6, name.c_str(), &address) == 1;
}

bool is_loopback(const std::string& name) {
  return name == "localhost" || name == "::1" || (name.starts_with("127.") && is_address(name));
}

HttpResponse page_file(std::string_view path) {
  static const std::map<std::string_view, std::string> kTypes{
      {"html", "html"}, {"css", "css"}, {"js", "javascript"}};
  const std::string_view name = path == "/" ? "index.html" : path.substr(1);
  const auto files = page_files();
  const auto file = std::ranges::find(files, name, &PageFile::name);
  if (file == files.end()) return refusal(404, fmt::format("there is nothing at {}", quote(path)));
  return {.type = fmt::format("text/{}; charset=utf-8", kTypes.at(name.substr(name.rfind('.') + 1))),
          .body = std::string(file->text)};
}

/// Whether it asks for the analysis of a board that is solved in some hundredths of a second.
bool is_quick(const Arguments& arguments) {
  constexpr std::int64_t kMostQuickCells = 400;
  if (arguments.command().name != "analyze" || arguments.has("grundy") || !arguments.has("position") ||
      arguments.has("columns"))
    return false;
  const std::string text = arguments.text("position", "");
  // A text such as 1^9999999 takes memory just to read, and so must wait its turn.
  int digits = 0;
  const auto may_be_large = [&](char c) {
    digits = is_digit(c) ? digits + 1 : 0;
    return digits > 3 || c < ' ' || c > '~';
  };
  if (text.size() > 2 * kMostQuickCells || std::ranges::any_of(text, may_be_large) || is_other_game(text))
    return false;
  const Position position = parse_position(text);
  // The planner's own bound for a cheap solve. To make a plan here would halve the rate of replies.
  return position.cells() <= kMostQuickCells && count_positions_below(position) <= kCheapPositions;
}

}  // namespace

Routes::Routes(const std::string& host, std::vector<std::string> other_names, Context limits)
    : limits_(std::move(limits)), host_names_(std::move(other_names)), is_on_loopback_(is_loopback(host)) {
  host_names_.push_back(host);
  for (std::string& name : host_names_) name = lowercase(name);
}

/// A stranger can point a name of theirs at this machine, and so let their page read from it. An address or
/// "localhost" cannot be pointed.
bool Routes::is_own_host(std::string_view header) const {
  if (const std::size_t colon = header.rfind(':');
      colon != kNowhere && std::ranges::all_of(header.substr(colon + 1), is_digit))
    header = header.substr(0, colon);
  const std::string name = lowercase(trimmed(header, "[]"));
  return is_loopback(name) || (!is_on_loopback_ && is_address(name)) ||
         std::ranges::count(host_names_, name) > 0;
}

HttpResponse Routes::progress(const Arguments::Pairs& pairs) {
  static const Command kProgress{.name = "progress",
                                 .parameters = {{.name = "job", .value = "NAME", .is_required = true}}};
  const std::optional<Progress> progress = jobs_.progress(Arguments(kProgress, pairs).text("job", ""));
  const Progress shown = progress.value_or(Progress());
  return json_response([&](Tree& tree) {
    tree.field("running", progress.has_value()).field("task", shown.task).field("fraction", [&] {
      tree.real(shown.fraction);
    });
  });
}

HttpResponse Routes::answer(const Command& command, Arguments::Pairs pairs, int socket) {
  // A reply is held until its client has read it, long after its solver is free again.
  constexpr std::size_t kMostReplyBytes = 8'000'000;
  constexpr std::uint64_t kQuickBytes = 200'000'000;
  std::optional<std::string> job;
  if (const auto named = std::ranges::find(pairs, "job", &Arguments::Pairs::value_type::first);
      named != pairs.end()) {
    job = named->second;
    pairs.erase(named);
  }
  const Arguments arguments(command, std::move(pairs));
  const bool quick = is_quick(arguments);
  // A request can lower the server's limits, but not raise them.
  Context context = arguments.with_limits(limits_);
  context.threads = std::min(context.threads, limits_.threads);
  context.memory_bytes =
      std::min({context.memory_bytes, limits_.memory_bytes, quick ? kQuickBytes : limits_.memory_bytes});
  context.time_limit_seconds = std::min(context.time_limit_seconds, limits_.time_limit_seconds);

  HttpResponse response;
  const auto keep = [&](std::string_view bytes) {
    if (response.body.size() + bytes.size() > kMostReplyBytes)
      throw LimitError(
          "the server sends up to 8 MB, and the reply has more; the command line has no such limit");
    response.body += bytes;
  };
  jobs_.run(job, socket, std::move(context), [&](Context own) {
    response.type = (quick ? quick_ : slow_)
                        .run(arguments, {.write = keep, .is_local = false}, Budget(std::move(own)))
                        .media_type;
  });
  return response;
}

HttpResponse Routes::respond(const HttpRequest& request) {
  constexpr std::string_view kApi = "/api/";
  if (!request.host || !is_own_host(*request.host))
    return refusal(403, "that Host is not a name of this server; 'chomp serve --allow-host NAME' adds one");
  if (request.method != "GET" && request.method != "HEAD") return refusal(405, "every request is a GET");
  if (request.has_body) return refusal(413, "a request has no body; its parameters go in the URL");
  if (!request.path.starts_with(kApi)) return page_file(request.path.empty() ? "/" : request.path);
  if (request.is_from_other_site) return refusal(403, "the API answers no page of another site");
  const Command* command = find_command(request.path.substr(kApi.size()));
  try {
    if (request.path == "/api/progress") return progress(request.parameters);
    return command != nullptr && !command->is_local ? answer(*command, request.parameters, request.socket)
                                                    : page_file(request.path);
  } catch (...) {
    const auto [status, message] = refusal_of_exception(command);
    return refusal(status, message);
  }
}

}  // namespace chomp::app
