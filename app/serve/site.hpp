#pragma once

#include "options.hpp"
#include "serve/http.hpp"
#include "serve/jobs.hpp"
#include "write/desks.hpp"

namespace chomp::app {

/// The page and the API of docs/server.md. Any number of threads may ask at once.
class Site {
 public:
  explicit Site(const Options& options);

  HttpResponse respond(const HttpRequest& request);

 private:
  static constexpr std::size_t kDesksInLane = 4;

  [[nodiscard]] bool is_own_host(std::string_view header) const;
  HttpResponse answer(Question question, int socket);
  HttpResponse progress(const Question& question);

  Context limits_;
  std::vector<std::string> host_names_;
  bool is_on_loopback_;
  Jobs jobs_;
  // Small boards have a lane of their own, so no number of long solves holds them up.
  Desks quick_{kDesksInLane};
  Desks slow_{kDesksInLane};
};

}  // namespace chomp::app
