#include <semaphore>

#include "commands.hpp"
#include "console.hpp"
#include "serve/site.hpp"
#include "serve/static_page.hpp"

namespace chomp::app {

ExitStatus run_serve(const Options& options) {
  const ServeOptions& serve = options.serve;
  if (serve.export_to) {
    export_page(*serve.export_to, parse_box(options.subject.value_or("13x13")), options);
    return kDone;
  }
  Site site(options);
  const HttpServer server(serve.host, serve.port,
                          [&](const HttpRequest& request) { return site.respond(request); });
  print_out("Chomp is at {} until Ctrl-C.\n", server.url());
  flush_out();
  std::binary_semaphore stopped(0);
  const std::stop_callback on_stop(options.limits.stop, [&] { stopped.release(); });
  stopped.acquire();
  return kInterrupted;
}

}  // namespace chomp::app
