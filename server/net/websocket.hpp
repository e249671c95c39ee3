#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include "server/net/open_connections.hpp"

namespace despatch::net {

using RawRequest = boost::beast::http::request<boost::beast::http::string_body>;

// Null if the handshake fails.
Task<std::shared_ptr<Socket>> accept_websocket(boost::asio::ip::tcp::socket socket, const RawRequest& upgrade,
                                               OpenConnections& connections);

}  // namespace despatch::net
