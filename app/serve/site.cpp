#include "serve/site.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "option_values.hpp"
#include "read/game_notation.hpp"
#include "read/text.hpp"
#include "rules/counting.hpp"
#include "runtime/machine.hpp"
#include "runtime/quantities.hpp"
#include "serve/page_files.hpp"
#include "solver/solve_cache.hpp"
#include "write/json.hpp"

namespace chomp::app {
namespace {

HttpResponse refusal(unsigned status, std::string_view message) {
  return {.status = status, .body = dump({{"error", message}}) + "\n"};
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
bool is_quick(const Question& question) {
  constexpr std::int64_t kMostQuickCells = 400;
  if (question.command != "analyze" || question.flag("grundy")) return false;
  const std::string text = question.required("position");
  // A text such as 1^9999999 takes memory just to read, and so must wait for a desk.
  int digits = 0;
  const auto may_be_large = [&](char c) {
    digits = is_digit(c) ? digits + 1 : 0;
    return digits > 3 || c < ' ' || c > '~';
  };
  if (text.size() > 2 * kMostQuickCells || std::ranges::any_of(text, may_be_large) || is_other_game(text))
    return false;
  const Position position = parse_position(text);
  return position.cells() <= kMostQuickCells && count_positions_below(position) <= kCheapPositions;
}

std::optional<std::string> take_parameter(Question& question, std::string_view name) {
  std::optional<std::string> value = question.one(name);
  std::erase_if(question.parameters, [name](const auto& parameter) { return parameter.first == name; });
  return value;
}

}  // namespace

Site::Site(const Options& options)
    : limits_(options.limits),
      host_names_(options.serve.allowed_hosts),
      is_on_loopback_(is_loopback(options.serve.host)) {
  if (!limits_.time_limit_seconds) limits_.time_limit_seconds = kDefaultSeconds;
  if (limits_.memory_bytes == 0) limits_.memory_bytes = available_memory() / (2 * kDesksInLane);
  host_names_.push_back(options.serve.host);
  for (std::string& name : host_names_) name = lowercase(name);
}

/// A stranger can point a name of theirs at this machine, and so let their page read from it. An address or
/// "localhost" cannot be pointed.
bool Site::is_own_host(std::string_view header) const {
  if (const std::size_t colon = header.rfind(':');
      colon != kNowhere && std::ranges::all_of(header.substr(colon + 1), is_digit))
    header = header.substr(0, colon);
  const std::string name = lowercase(trimmed(header, "[]"));
  return is_loopback(name) || (!is_on_loopback_ && is_address(name)) ||
         std::ranges::count(host_names_, name) > 0;
}

HttpResponse Site::progress(const Question& question) {
  question.allow_only({"job"});
  const std::optional<Progress> progress = jobs_.progress(question.required("job"));
  const Progress shown = progress.value_or(Progress());
  return {.body =
              dump({{"running", progress.has_value()}, {"task", shown.task}, {"fraction", shown.fraction}}) +
              "\n"};
}

HttpResponse Site::answer(Question question, int socket) {
  constexpr std::uint64_t kQuickBytes = 200'000'000;
  constexpr std::size_t kMostReplyBytes = 8'000'000;
  Context context = limits_;
  if (const auto limit = take_parameter(question, "time-limit"))
    context.time_limit_seconds = std::min(context.time_limit_seconds, {parse_seconds(*limit, "time-limit")});
  const std::optional<std::string> job = take_parameter(question, "job");
  const bool quick = is_quick(question);
  if (quick) context.memory_bytes = std::min(context.memory_bytes, kQuickBytes);
  const auto work = [&](const Context& own) { return (quick ? quick_ : slow_).answer(question, own); };
  std::string body = jobs_.run(job, socket, std::move(context), work);
  // A reply is held until its client has read it, long after its desk is free again.
  if (body.size() > kMostReplyBytes) {
    throw LimitError(
        fmt::format("the reply has {}, and the server sends up to 8 MB; the command line has no such limit",
                    describe_bytes(static_cast<double>(body.size()))));
  }
  return {.body = std::move(body += '\n')};
}

HttpResponse Site::respond(const HttpRequest& request) {
  constexpr std::string_view kApi = "/api/";
  if (!request.host || !is_own_host(*request.host))
    return refusal(403, "that Host is not a name of this server; 'chomp serve --allow-host NAME' adds one");
  if (request.method != "GET" && request.method != "HEAD") return refusal(405, "every request is a GET");
  if (request.has_body) return refusal(413, "a request has no body; its parameters go in the URL");
  if (!request.path.starts_with(kApi)) return page_file(request.path.empty() ? "/" : request.path);
  if (request.is_from_other_site) return refusal(403, "the API answers no page of another site");
  Question question{.command = request.path.substr(kApi.size()), .parameters = request.parameters};
  try {
    if (question.command == "progress") return progress(question);
    return is_question(question.command) ? answer(std::move(question), request.socket)
                                         : page_file(request.path);
  } catch (const InputError& error) {
    return refusal(400, error.what());
  } catch (const LimitError& error) {
    return refusal(422, error.what());
  } catch (const std::bad_alloc&) {
    return refusal(422, "the system has no more memory to give");
  } catch (const Interrupted& error) {
    return refusal(503, error.what());
  } catch (const Error& error) {
    return refusal(500, error.what());
  }
}

}  // namespace chomp::app
