#include "server/net/listener.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <charconv>

#include "server/log/log.hpp"
#include "server/net/http_connection.hpp"

namespace despatch::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

tcp::endpoint resolve(const Executor& executor, std::string_view address) {
  const auto colon = address.rfind(':');
  std::string_view host = address.substr(0, colon);
  const std::string_view digits = colon == std::string_view::npos ? "" : address.substr(colon + 1);
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), port);
  if (host.empty() || error != std::errc{} || end != digits.end()) {
    throw std::invalid_argument("--listen must be a host and a port, such as 127.0.0.1:8080");
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  return tcp::resolver{executor}.resolve(host, digits, tcp::resolver::numeric_service).begin()->endpoint();
}

tcp::acceptor bind_port(const Executor& executor, std::string_view address) {
  try {
    return {executor, resolve(executor, address)};
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("Cannot listen on {}: {}. Choose another address with --listen.", address, error.code().message()));
  }
}

std::string text_of(const tcp::endpoint& endpoint) {
  const std::string host = endpoint.address().to_string();
  return fmt::format("{}:{}", endpoint.address().is_v6() ? "[" + host + "]" : host, endpoint.port());
}

}  // namespace

struct Listener::Port {
  ConnectionLimiter limiter;
  tcp::acceptor acceptor;
};

Listener::Listener(const Executor& executor, std::string_view address, const ConnectionLimits& limits)
    : port_(std::make_unique<Port>(Port{ConnectionLimiter{limits}, bind_port(executor, address)})) {}

Listener::~Listener() = default;

std::string Listener::address() const { return text_of(port_->acceptor.local_endpoint()); }

std::string Listener::local_address() const {
  const tcp::endpoint endpoint = port_->acceptor.local_endpoint();
  return endpoint.address().is_unspecified() ? fmt::format("localhost:{}", endpoint.port()) : text_of(endpoint);
}

int Listener::connections() const { return port_->limiter.connections(); }

void Listener::start(Handlers handlers) {
  handlers_ = std::move(handlers);
  spawn(port_->acceptor.get_executor(), accept_all());
}

void Listener::stop_accepting() { port_->acceptor.close(); }

Task<> Listener::accept_all() {
  tcp::acceptor& acceptor = port_->acceptor;
  while (acceptor.is_open()) {
    boost::system::error_code error;
    tcp::socket socket = co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (!error) {
      socket.set_option(tcp::no_delay{true}, error);
      spawn(acceptor.get_executor(), serve_http(std::move(socket), handlers_, connections_, port_->limiter));
    } else if (acceptor.is_open()) {
      logging::warn("Cannot accept a connection: {}", error.message());
      co_await sleep_for(std::chrono::milliseconds(250));
    }
  }
}

}  // namespace despatch::net
