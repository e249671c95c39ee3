#include "server/net/http_connection.hpp"

#include <array>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/websocket.hpp"

namespace despatch::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;

constexpr std::uint32_t max_header_bytes = 32 * 1024;
constexpr std::uint64_t max_body_bytes = std::uint64_t{64} * 1024;
constexpr std::uint64_t max_upload_bytes = std::uint64_t{1536} * 1024;  // A file of 1 MiB, in base64.
// A chunk's heading counts against neither of those limits.
constexpr std::size_t max_unparsed_bytes = std::size_t{128} * 1024;
constexpr auto read_timeout = 75s;  // Longer than a proxy keeps an idle connection, so that the proxy closes first.
constexpr auto write_timeout = 120s;

bool takes_a_file(std::string_view target) {
  return target == "/api/campaigns" || target.starts_with("/api/scenarios/") ||
         (target.starts_with("/api/campaigns/") && target.ends_with("/photos"));
}

Request request_of(const RawRequest& raw) {
  const std::string_view target = raw.target();
  Request request{.method = raw.method() == http::verb::head ? "GET" : std::string{raw.method_string()},
                  .path = std::string{target.substr(0, target.find('?'))},
                  .body = raw.body()};
  if (request.path.size() < target.size()) request.query = target.substr(request.path.size() + 1);
  for (const auto& field : raw) {
    std::string& value = request.headers[lower_case(field.name_string())];
    value.append(value.empty() ? "" : "; ").append(field.value());
  }
  return request;
}

http::response<http::string_body> raw_response(Response response, const RawRequest& request, bool keep_alive) {
  http::response<http::string_body> raw{static_cast<http::status>(response.status), request.version()};
  for (const auto& [name, value] : response.headers) raw.set(name, value);
  for (const std::string& cookie : response.cookies) raw.insert("set-cookie", cookie);
  raw.set("content-security-policy",
          "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
          "object-src 'none'");
  raw.set("x-content-type-options", "nosniff");
  // Not no-referrer, under which browsers may send "Origin: null" with the client's own requests.
  raw.set("referrer-policy", "same-origin");
  raw.keep_alive(keep_alive);
  if (response.status != Status::not_modified) raw.content_length(response.body.size());
  if (request.method() != http::verb::head) raw.body() = std::move(response.body);
  return raw;
}

std::optional<Response> refusal_for(const beast::error_code& error) {
  if (error == http::error::body_limit || error == http::error::header_limit || error == http::error::buffer_overflow) {
    return failure(Status::too_large, "too_large", "The request is too large.");
  }
  const bool from_parser = error.category() == make_error_code(http::error::bad_method).category();
  if (!from_parser || error == http::error::end_of_stream) return std::nullopt;
  return failure(Status::bad_request, "bad_request", "The request is not valid HTTP.");
}

struct Upgrade {
  RawRequest raw;
  Request request;
  ConnectionLimiter::Slot connected;
  ConnectionLimiter::Slot forwarded;
};

class HttpConnection {
 public:
  HttpConnection(asio::ip::tcp::socket socket, const Handlers& handlers, OpenConnections& connections,
                 ConnectionLimiter& limiter)
      : stream_(std::move(socket)),
        peer_(stream_.socket().remote_endpoint(error_).address()),
        handlers_(&handlers),
        connections_(&connections),
        limiter_(&limiter),
        entry_(connections, [this] { close_if_idle(); }) {}

  // Ends with the request that asks for a WebSocket, if one comes.
  Task<std::optional<Upgrade>> serve() {
    ConnectionLimiter::SlotOrRefusal connected = limiter_->admit(peer_);
    if (auto* refusal = std::get_if<Response>(&connected)) {
      co_await refuse(std::move(*refusal));
      co_return std::nullopt;
    }
    while (!error_ && !connections_->is_closing()) {
      http::request_parser<http::string_body> parser;
      parser.header_limit(max_header_bytes);
      parser.body_limit(max_upload_bytes);
      answering_ = false;
      stream_.expires_after(read_timeout);
      co_await http::async_read_header(stream_, buffer_, parser, noting_errors());
      if (!error_ && !takes_a_file(parser.get().target())) {
        parser.body_limit(max_body_bytes);
        if (parser.content_length().value_or(0) > max_body_bytes) error_ = http::error::body_limit;
      }
      if (!error_ && !parser.is_done()) co_await http::async_read(stream_, buffer_, parser, noting_errors());
      answering_ = true;
      if (error_) {
        if (auto refusal = refusal_for(error_)) co_await refuse(std::move(*refusal));
        break;
      }
      const RawRequest& raw = parser.get();
      Request request = request_of(raw);
      request.unnamed_proxy = limiter_->spot_unnamed_proxy(peer_, request);
      request.client_address = limiter_->client_address(peer_, request.header("x-forwarded-for"));
      ConnectionLimiter::SlotOrRefusal forwarded = limiter_->admit_forwarded(peer_, request);
      if (auto* refusal = std::get_if<Response>(&forwarded)) {
        co_await refuse(std::move(*refusal));
        break;
      }
      if (request.path == "/ws" && beast::websocket::is_upgrade(raw)) {
        Upgrade upgrade{parser.release(), std::move(request), std::get<ConnectionLimiter::Slot>(connected),
                        std::get<ConnectionLimiter::Slot>(forwarded)};
        co_return std::move(upgrade);
      }
      Response response = co_await handlers_->respond(request);
      co_await write(std::move(response), raw, raw.keep_alive() && !connections_->is_closing());
      if (!raw.keep_alive()) break;
    }
    co_return std::nullopt;
  }

  asio::ip::tcp::socket release() { return stream_.release_socket(); }

 private:
  asio::redirect_error_t<asio::use_awaitable_t<>> noting_errors() {
    return asio::redirect_error(asio::use_awaitable, error_);
  }

  void close_if_idle() {
    if (!answering_) stream_.close();
  }

  Task<> write(Response response, const RawRequest& request, bool keep_alive) {
    auto raw = raw_response(std::move(response), request, keep_alive);
    stream_.expires_after(write_timeout);
    co_await http::async_write(stream_, raw, noting_errors());
  }

  // Closing with bytes unread would reset the connection, and the client might never see why.
  Task<> refuse(Response refusal) {
    const RawRequest unknown;
    answering_ = true;
    co_await write(std::move(refusal), unknown, false);
    stream_.socket().shutdown(asio::socket_base::shutdown_send, error_);
    stream_.expires_after(2s);
    std::array<char, 4096> unread{};
    while (!error_) co_await stream_.async_read_some(asio::buffer(unread), noting_errors());
  }

  beast::tcp_stream stream_;
  beast::flat_buffer buffer_{max_unparsed_bytes};
  beast::error_code error_;
  bool answering_ = false;
  Address peer_;
  const Handlers* handlers_;
  OpenConnections* connections_;
  ConnectionLimiter* limiter_;
  OpenConnections::Entry entry_;
};

}  // namespace

Task<> serve_http(asio::ip::tcp::socket socket, const Handlers& handlers, OpenConnections& connections,
                  ConnectionLimiter& limiter) {
  auto connection = std::make_unique<HttpConnection>(std::move(socket), handlers, connections, limiter);
  std::optional<Upgrade> upgrade = co_await connection->serve();
  if (!upgrade) co_return;
  asio::ip::tcp::socket released = connection->release();
  connection.reset();
  const std::shared_ptr<Socket> websocket = co_await accept_websocket(std::move(released), upgrade->raw, connections);
  if (!websocket) co_return;
  Task<> session = handlers.serve_socket(upgrade->request, websocket);
  upgrade->raw = {};
  upgrade->request = {};
  co_await std::move(session);
}

}  // namespace despatch::net
