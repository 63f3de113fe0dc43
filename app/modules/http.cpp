#include "serve/http.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <microhttpd.h>
#include <netdb.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "chomp/error.hpp"
#include "read/text.hpp"
#include "runtime/files.hpp"
#include "runtime/system.hpp"
#include "serve/deadlines.hpp"

namespace chomp::app {
namespace {

constexpr std::size_t kMostRequestBytes = 32'768;
constexpr unsigned kMostConnections = 500;
constexpr unsigned kIdleSeconds = 10;
/// A client has so long to send a whole request, from when it connects or has its last reply; and so long to
/// read a reply.
constexpr double kSecondsToAsk = 12;
constexpr double kSecondsToRead = 60;

struct Service {
  HttpServer::Handler handler;
  Deadlines deadlines;
};

int socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

Descriptor listen_at(const std::string& host, int port) {
  const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found); error != 0)
    throw InputError(fmt::format("cannot listen at --host {}: {}", quote(host), gai_strerror(error)));
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> address(found, freeaddrinfo);
  Descriptor listener(os::open_socket(address->ai_family));
  const int yes = 1;
  if (listener.number() < 0 ||
      setsockopt(listener.number(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
      bind(listener.number(), address->ai_addr, address->ai_addrlen) != 0 ||
      listen(listener.number(), SOMAXCONN) != 0) {
    const int error = errno;
    throw InputError(fmt::format("cannot listen at {} on port {}: {}{}", host, port,
                                 std::generic_category().message(error),
                                 error == EADDRINUSE ? "; --port 0 takes a free one" : ""));
  }
  return listener;
}

std::string url_of(const Descriptor& listener) {
  sockaddr_storage storage{};
  auto* const address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  if (getsockname(listener.number(), address, &size) != 0 ||
      getnameinfo(address, size, host.data(), host.size(), port.data(), port.size(),
                  NI_NUMERICHOST | NI_NUMERICSERV) != 0)
    throw Error("cannot tell at which address the server listens");
  return storage.ss_family == AF_INET6 ? fmt::format("http://[{}]:{}/", host.data(), port.data())
                                       : fmt::format("http://{}:{}/", host.data(), port.data());
}

std::optional<std::string> header_of(MHD_Connection* connection, const char* name) {
  const char* const value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

bool announces_body(MHD_Connection* connection) {
  return header_of(connection, "Transfer-Encoding") ||
         header_of(connection, "Content-Length").value_or("0") != "0";
}

/// Browsers send Sec-Fetch-Site only to loopback and over HTTPS. Elsewhere the page's Origin tells, or for a
/// picture or a script its Referer.
bool is_from_other_site(MHD_Connection* connection) {
  if (const auto site = header_of(connection, "Sec-Fetch-Site"))
    return site != "none" && site != "same-origin";
  auto page = header_of(connection, "Origin");
  if (!page) page = header_of(connection, "Referer");
  if (!page) return false;
  const std::string url = lowercase(*page) + "/";
  const std::string host = lowercase(header_of(connection, "Host").value_or("")) + "/";
  return !url.starts_with("http://" + host) && !url.starts_with("https://" + host);
}

HttpRequest read_request(MHD_Connection* connection, const char* path, const char* method) {
  HttpRequest request{.method = method,
                      .path = path,
                      .host = header_of(connection, "Host"),
                      .is_from_other_site = is_from_other_site(connection),
                      .has_body = announces_body(connection),
                      .socket = socket_of(connection)};
  const auto add = [](void* list, MHD_ValueKind /*kind*/, const char* key, std::size_t key_size,
                      const char* value, std::size_t value_size) {
    if (key_size > 0) {
      static_cast<decltype(HttpRequest::parameters)*>(list)->emplace_back(
          std::string(key, key_size), value == nullptr ? "" : std::string(value, value_size));
    }
    return MHD_YES;
  };
  MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, add, &request.parameters);
  return request;
}

MHD_Result send_response(MHD_Connection* connection, HttpResponse reply) {
  MHD_Response* response =
      MHD_create_response_from_buffer(reply.body.size(), reply.body.data(), MHD_RESPMEM_MUST_COPY);
  if (response == nullptr) return MHD_NO;
  MHD_add_response_header(response, "Content-Type", reply.type.c_str());
  MHD_add_response_header(response, "Cache-Control", "no-store");
  MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
  MHD_add_response_header(response, "Content-Security-Policy",
                          "default-src 'self'; img-src data:; base-uri 'none'");
  if (reply.status == MHD_HTTP_METHOD_NOT_ALLOWED) MHD_add_response_header(response, "Allow", "GET, HEAD");
  const MHD_Result result = MHD_queue_response(connection, reply.status, response);
  MHD_destroy_response(response);
  return result;
}

MHD_Result on_request(void* service, MHD_Connection* connection, const char* path, const char* method,
                      const char* /*version*/, const char* /*body*/, std::size_t* /*body_size*/,
                      void** was_called) {
  try {
    // The first call comes before any body. To answer then closes the connection, so the body is never read.
    if (*was_called == nullptr && !announces_body(connection)) {
      *was_called = service;
      return MHD_YES;
    }
    auto& [handler, deadlines] = *static_cast<Service*>(service);
    deadlines.clear(socket_of(connection));
    HttpResponse response = handler(read_request(connection, path, method));
    deadlines.set(socket_of(connection), kSecondsToRead);
    return send_response(connection, std::move(response));
  } catch (const std::exception&) {
    return MHD_NO;
  }
}

void on_connection(void* service, MHD_Connection* connection, void** /*own*/,
                   MHD_ConnectionNotificationCode event) {
  Deadlines& deadlines = static_cast<Service*>(service)->deadlines;
  event == MHD_CONNECTION_NOTIFY_STARTED ? deadlines.set(socket_of(connection), kSecondsToAsk)
                                         : deadlines.clear(socket_of(connection));
}

void on_reply_sent(void* service, MHD_Connection* connection, void** /*own*/,
                   MHD_RequestTerminationCode reason) {
  if (reason == MHD_REQUEST_TERMINATED_COMPLETED_OK)
    static_cast<Service*>(service)->deadlines.set(socket_of(connection), kSecondsToAsk);
}

HttpServer start_server(const std::string& host, int port, HttpServer::Handler handler) {
  const auto service = std::make_shared<Service>(std::move(handler));
  const Descriptor listener = listen_at(host, port);
  std::string url = url_of(listener);
  const unsigned flags =
      static_cast<unsigned>(MHD_USE_POLL_INTERNAL_THREAD) | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC;
  MHD_Daemon* const daemon =
      MHD_start_daemon(flags, 0, nullptr, nullptr, on_request, service.get(), MHD_OPTION_NOTIFY_CONNECTION,
                       on_connection, service.get(), MHD_OPTION_NOTIFY_COMPLETED, on_reply_sent,
                       service.get(), MHD_OPTION_LISTEN_SOCKET, fcntl(listener.number(), F_DUPFD_CLOEXEC, 0),
                       MHD_OPTION_CONNECTION_MEMORY_LIMIT, kMostRequestBytes, MHD_OPTION_CONNECTION_LIMIT,
                       kMostConnections, MHD_OPTION_CONNECTION_TIMEOUT, kIdleSeconds, MHD_OPTION_END);
  if (daemon == nullptr) throw Error("cannot start the server");
  return {std::move(url),
          std::shared_ptr<MHD_Daemon>(daemon, [service](MHD_Daemon* running) { MHD_stop_daemon(running); })};
}

}  // namespace

extern "C" StartServer* const chomp_server = start_server;

}  // namespace chomp::app
