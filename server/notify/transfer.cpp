#include "server/notify/transfer.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "server/notify/addresses.hpp"

namespace despatch::notify {
namespace {

constexpr std::size_t most_answer_bytes = 4096;

TransferState& state_of(void* shared) { return *static_cast<TransferState*>(shared); }

// It sees the very address that is about to be used, so a name cannot be made to change its meaning after the check.
curl_socket_t open_socket(void* shared, curlsocktype /*purpose*/, curl_sockaddr* peer) {
  TransferState& state = state_of(shared);
  if (state.public_only && !is_public(peer->addr)) {
    state.refused_an_address = true;
    return CURL_SOCKET_BAD;
  }
  const int opened = socket(peer->family, peer->socktype | SOCK_CLOEXEC, peer->protocol);
  try {
    state.sockets.emplace_back(opened, state.stop);
    return opened;
  } catch (const std::exception&) {
    if (opened >= 0) close(opened);
    return CURL_SOCKET_BAD;
  }
}

std::size_t read_request_body(char* buffer, std::size_t /*one*/, std::size_t room, void* shared) {
  std::string_view& unsent = state_of(shared).unsent;
  const std::size_t size = unsent.copy(buffer, room);
  unsent.remove_prefix(size);
  return size;
}

std::size_t write_response_body(char* bytes, std::size_t /*one*/, std::size_t size, void* shared) {
  std::string& answer = state_of(shared).answer;
  answer.append(bytes, std::min(size, most_answer_bytes - answer.size()));
  return size;
}

std::size_t keep_refusal(char* bytes, std::size_t /*one*/, std::size_t size, void* shared) {
  const std::string_view line{bytes, std::min(size, most_answer_bytes)};
  if (line.starts_with('4') || line.starts_with('5')) state_of(shared).last_refusal = line;
  return size;
}

int should_stop(void* shared, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/, curl_off_t /*sent*/) {
  return state_of(shared).stop.stop_requested() ? 1 : 0;
}

}  // namespace

SocketCanceller::SocketCanceller(int socket, const std::stop_token& stop)
    : socket_(fcntl(socket, F_DUPFD_CLOEXEC, 0), "a socket"),
      cut_(stop, [this] { shutdown(socket_.number(), SHUT_RDWR); }) {}

Transfer::Transfer(TransferState& state, const Settings& settings) {
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_PROXY, "");
  set(CURLOPT_OPENSOCKETFUNCTION, open_socket);
  set(CURLOPT_READFUNCTION, read_request_body);
  set(CURLOPT_WRITEFUNCTION, write_response_body);
  set(CURLOPT_HEADERFUNCTION, keep_refusal);
  set(CURLOPT_XFERINFOFUNCTION, should_stop);
  set(CURLOPT_NOPROGRESS, 0L);
  for (const CURLoption data :
       {CURLOPT_OPENSOCKETDATA, CURLOPT_READDATA, CURLOPT_WRITEDATA, CURLOPT_HEADERDATA, CURLOPT_XFERINFODATA})
    set(data, &state);
  if (!settings.ca_file.empty()) set(CURLOPT_CAINFO, settings.ca_file.c_str());
}

Attempt transport_failure(CURLcode code, std::string_view peer) {
  const auto delayed = [&](std::string_view what) {
    return Attempt{DeliveryStatus::delayed, fmt::format("{} {}.", peer, what)};
  };
  switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST: return delayed("was not found");
    case CURLE_COULDNT_CONNECT: return delayed("could not be reached");
    case CURLE_OPERATION_TIMEDOUT: return delayed("did not answer in time");
    case CURLE_PEER_FAILED_VERIFICATION: return delayed("has a certificate that is not trusted");
    case CURLE_USE_SSL_FAILED:
    case CURLE_SSL_CONNECT_ERROR: return delayed("would not use TLS");
    case CURLE_LOGIN_DENIED: return delayed("refused this server's login");
    default: return delayed("broke off");
  }
}

}  // namespace despatch::notify
