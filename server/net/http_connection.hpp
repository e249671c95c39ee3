#pragma once

#include <boost/asio/ip/tcp.hpp>
#include "server/net/connection_limiter.hpp"
#include "server/net/open_connections.hpp"

namespace despatch::net {

// Answers one connection's requests until it ends or becomes a WebSocket.
Task<> serve_http(boost::asio::ip::tcp::socket socket, const Handlers& handlers, OpenConnections& connections,
                  ConnectionLimiter& limiter);

}  // namespace despatch::net
