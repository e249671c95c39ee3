#pragma once

#include <sys/socket.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "server/net/url.hpp"

// Where notices may be sent.
namespace despatch::notify {

// False for whatever could be this machine, its network or its hosting service, however it is wrapped.
bool is_public(const sockaddr& address);

// Plain ASCII, with nothing that a header or an SMTP command would read as more than an address.
bool is_mail_address(std::string_view text);

// Nothing unless it is a whole http or https URL.
std::optional<net::Url> read_webhook(const std::string& text);

// Each of `allowed` is HOST or HOST:PORT.
bool is_listed(const net::Url& url, const std::vector<std::string>& allowed);

}  // namespace despatch::notify
