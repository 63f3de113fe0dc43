#include <semaphore>
#include <string>

#include "cli/modules.hpp"
#include "cli/program.hpp"
#include "commands/parameters.hpp"
#include "runtime/machine.hpp"
#include "serve/routes.hpp"
#include "serve/static_page.hpp"

namespace chomp::app {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

void run_serve(Request& request) {
  constexpr int kUsualPort = 1974;
  constexpr int kLastPort = 65'535;
  const Arguments& arguments = request.arguments;
  if (const auto folder = arguments.text("export")) {
    export_page(request, *folder, parse_box(arguments.text("box", "13x13")));
    return;
  }
  const std::string host = arguments.text("host", kLoopback);
  Routes routes(host, arguments.all("allow-host"),
                arguments.with_limits({.threads = available_cores(),
                                       .memory_bytes = available_memory() / Routes::kSolvers,
                                       .time_limit_seconds = kDefaultSeconds,
                                       .stop = request.budget.stop(),
                                       .table = request.budget.table()}));
  const HttpServer server = entry_of<StartServer>("server", "libmicrohttpd")(
      host, arguments.count("port", 0, kLastPort).value_or(kUsualPort),
      [&](const HttpRequest& asked) { return routes.respond(asked); });
  request.out.print("Chomp is at {} until Ctrl-C.\n", server.url);
  request.out.flush();
  std::binary_semaphore stopped(0);
  const std::stop_callback on_stop(request.budget.stop(), [&] { stopped.release(); });
  stopped.acquire();
  request.fail(kInterrupted);
}

}  // namespace

Command serve_command() {
  Parameters parameters{{.name = "box",
                         .value = "BOX",
                         .help = "For --export: the boards that the page knows (default: 13x13)",
                         .form = Parameter::Form::kWords,
                         .needs = "export"},
                        {.name = "host",
                         .value = "ADDRESS",
                         .help = "Where to listen (default: 127.0.0.1, for this machine alone)"},
                        {.name = "port", .value = "N", .help = "0 takes a free one (default: 1974)"},
                        {.name = "allow-host",
                         .value = "NAME",
                         .help = "A name by which browsers reach this machine",
                         .form = Parameter::Form::kRepeatable},
                        {.name = "export",
                         .value = "DIR",
                         .help = "Write a page that needs no server",
                         .excludes = {"host", "port", "allow-host"}}};
  for (Parameter& shared : solving_parameters()) {
    if (shared.name == "memory") shared.help = "For each request (default: an eighth of what is free)";
    if (shared.name == "time-limit") shared.help = "For each request (default: 60)";
    if (shared.name == "dry-run") shared.needs = "export";
    if (shared.name != "parts") parameters.push_back(std::move(shared));
  }
  return {.name = "serve",
          .summary = "Play, analyse and learn in a browser",
          .examples = {"chomp serve", "chomp serve --host 0.0.0.0 --port 8000 --time-limit 10",
                       "chomp serve --export class 13x13"},
          .parameters = parameters,
          .run = run_serve,
          .is_local = true};
}

}  // namespace chomp::app
