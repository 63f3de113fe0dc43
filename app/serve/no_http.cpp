// Stands in for http.cpp where libmicrohttpd is missing.
#include "chomp/error.hpp"
#include "serve/http.hpp"

namespace chomp::app {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps it.
HttpServer::HttpServer(const std::string& /*host*/, int /*port*/, Handler /*handler*/) {
  throw Error(
      "this chomp was built without libmicrohttpd, which the server needs; 'chomp serve --export' needs "
      "none");
}

}  // namespace chomp::app
