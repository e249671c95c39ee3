#include "server/notify/addresses.hpp"

#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <initializer_list>

#include "server/net/message.hpp"

namespace despatch::notify {
namespace {

// An address, or the start of a block of them. IPv4 takes the first four bytes.
using Bytes = std::array<std::uint8_t, 16>;

struct Block {
  Bytes start;
  std::size_t bits;
};

// IANA's special-purpose registries, multicast, and the one public address at which Azure's hosts serve their guests.
constexpr std::array special_v4{Block{{0}, 8},
                                Block{{10}, 8},
                                Block{{100, 64}, 10},
                                Block{{127}, 8},
                                Block{{169, 254}, 16},
                                Block{{172, 16}, 12},
                                Block{{192, 0, 0}, 24},
                                Block{{192, 0, 2}, 24},
                                Block{{192, 88, 99}, 24},
                                Block{{192, 168}, 16},
                                Block{{198, 18}, 15},
                                Block{{198, 51, 100}, 24},
                                Block{{203, 0, 113}, 24},
                                Block{{224}, 3},
                                Block{{168, 63, 129, 16}, 32}};
constexpr std::array special_v6{Block{{0x20, 0x01}, 23}, Block{{0x20, 0x01, 0x0d, 0xb8}, 32}, Block{{0x3f, 0xff}, 20}};
constexpr Block global_unicast{{0x20}, 3};
constexpr Block mapped{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}, 96};
constexpr Block nat64{{0, 0x64, 0xff, 0x9b}, 96};
constexpr Block six_to_four{{0x20, 0x02}, 16};

bool holds(const Block& block, const Bytes& address) {
  for (std::size_t bit = 0; bit < block.bits; ++bit) {
    if (((block.start.at(bit / 8) ^ address.at(bit / 8)) & (0x80 >> (bit % 8))) != 0) return false;
  }
  return true;
}

bool is_public_v4(const Bytes& address) {
  return std::ranges::none_of(special_v4, [&](const Block& block) { return holds(block, address); });
}

bool is_public_v6(const Bytes& address) {
  for (const Block& wrapper : {mapped, nat64, six_to_four}) {
    if (!holds(wrapper, address)) continue;
    Bytes inner{};
    std::memcpy(inner.data(), &address.at(wrapper.bits / 8), 4);
    return is_public_v4(inner);
  }
  return holds(global_unicast, address) &&
         std::ranges::none_of(special_v6, [&](const Block& block) { return holds(block, address); });
}

// Words of letters, digits and `marks`, with single dots between them.
bool is_dotted(std::string_view text, std::string_view marks) {
  const auto fits = [&](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '.' || marks.find(letter) != std::string_view::npos;
  };
  return !text.empty() && text.front() != '.' && text.back() != '.' && text.find("..") == std::string_view::npos &&
         std::ranges::all_of(text, fits);
}

}  // namespace

bool is_public(const sockaddr& address) {
  Bytes bytes{};
  if (address.sa_family == AF_INET) {
    std::memcpy(bytes.data(), &reinterpret_cast<const sockaddr_in&>(address).sin_addr, 4);
    return is_public_v4(bytes);
  }
  if (address.sa_family != AF_INET6) return false;
  std::memcpy(bytes.data(), &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr, bytes.size());
  return is_public_v6(bytes);
}

bool is_mail_address(std::string_view text) {
  constexpr std::size_t longest = 254;
  const std::size_t at = text.find('@');
  return text.size() <= longest && at != std::string_view::npos && text.find("=?") == std::string_view::npos &&
         is_dotted(text.substr(0, at), "#$&'*+-/=?^_`{|}~") && is_dotted(text.substr(at + 1), "-");
}

std::optional<net::Url> read_webhook(const std::string& text) {
  auto url = net::read_url(text);
  if (!url || !url->is_http() || text.find('#') != std::string::npos) return {};
  return url;
}

bool is_listed(const net::Url& url, const std::vector<std::string>& allowed) {
  return std::ranges::any_of(allowed, [&](const std::string& entry) {
    const std::string wanted = net::lower_case(entry);
    return wanted == url.host || wanted == url.host + ":" + url.port;
  });
}

}  // namespace despatch::notify
