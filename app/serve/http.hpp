#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace chomp::app {

struct HttpRequest {
  std::string method;
  std::string path;
  std::vector<std::pair<std::string, std::string>> parameters;
  std::optional<std::string> host;
  /// Whether the browser says that another site's page made it.
  bool is_from_other_site = false;
  /// The body is never read: the connection is closed after the response.
  bool has_body = false;
  int socket = -1;
};

struct HttpResponse {
  unsigned status = 200;
  std::string type = "application/json";
  std::string body;
};

/// Serves until its last copy is destroyed, with a thread for each connection.
struct HttpServer {
  using Handler = std::function<HttpResponse(const HttpRequest&)>;

  std::string url;
  std::shared_ptr<void> daemon;
};

/// The module "server". Port 0 takes a free one. Throws InputError if it cannot listen there.
using StartServer = HttpServer(const std::string& host, int port, HttpServer::Handler handler);

}  // namespace chomp::app
