// Stands in for http.cpp where libmicrohttpd is missing.
#include "chomp/error.hpp"
#include "serve/http.hpp"

namespace chomp::app {

HttpServer::HttpServer(const std::string& /*host*/, int /*port*/, Handler handler)
    : handler_(std::move(handler)) {
  throw Error(
      "this chomp was built without libmicrohttpd, which the server needs; 'chomp serve --export' needs "
      "none");
}

}  // namespace chomp::app
