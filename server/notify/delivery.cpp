#include "server/notify/delivery.hpp"

#include <curl/curl.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <functional>
#include <list>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "protocol/codec/node.hpp"
#include "server/notify/addresses.hpp"
#include "server/postgres/descriptor.hpp"

namespace despatch::notify {
namespace {

constexpr long seconds_to_connect = 10;
constexpr long seconds_for_an_answer = 10;
constexpr long seconds_in_all = 20;
constexpr std::size_t most_answer_bytes = 4096;
constexpr double longest_wait_seconds = 6 * 60 * 60;

// Cuts a connection as soon as a stop is asked for: libcurl would first wait to take its leave of a mail server.
// It has a descriptor of its own, since libcurl may close and reuse the other at any time.
class SocketCanceller {
 public:
  SocketCanceller(int socket, const std::stop_token& stop)
      : socket_(fcntl(socket, F_DUPFD_CLOEXEC, 0), "a socket"),
        cut_(stop, [this] { shutdown(socket_.number(), SHUT_RDWR); }) {}

 private:
  postgres::Descriptor socket_;
  std::stop_callback<std::function<void()>> cut_;
};

// What libcurl's callbacks share.
struct TransferState {
  std::stop_token stop;
  std::string_view unsent;
  std::string answer;
  bool public_only = false;
  bool refused_an_address = false;
  std::list<SocketCanceller> sockets;
};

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

int should_stop(void* shared, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/, curl_off_t /*sent*/) {
  return state_of(shared).stop.stop_requested() ? 1 : 0;
}

class Handle {
 public:
  Handle(TransferState& state, const Settings& settings) {
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_PROXY, "");
    set(CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
    set(CURLOPT_TIMEOUT, seconds_in_all);
    set(CURLOPT_OPENSOCKETFUNCTION, open_socket);
    set(CURLOPT_READFUNCTION, read_request_body);
    set(CURLOPT_WRITEFUNCTION, write_response_body);
    set(CURLOPT_XFERINFOFUNCTION, should_stop);
    set(CURLOPT_NOPROGRESS, 0L);
    for (const CURLoption data : {CURLOPT_OPENSOCKETDATA, CURLOPT_READDATA, CURLOPT_WRITEDATA, CURLOPT_XFERINFODATA})
      set(data, &state);
    if (!settings.ca_file.empty()) set(CURLOPT_CAINFO, settings.ca_file.c_str());
  }

  void set(CURLoption option, auto value) {
    if (curl_easy_setopt(easy_.get(), option, value) != CURLE_OK) throw std::runtime_error("libcurl lacks an option");
  }

  // For one option only.
  void set_list(CURLoption option, const std::vector<std::string>& items) {
    for (const std::string& item : items) list_.reset(curl_slist_append(list_.release(), item.c_str()));
    set(option, list_.get());
  }

  CURLcode perform() { return curl_easy_perform(easy_.get()); }

  template <class Value>
  [[nodiscard]] Value info(CURLINFO which) const {
    Value value{};
    curl_easy_getinfo(easy_.get(), which, &value);
    return value;
  }

 private:
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> list_{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy_{curl_easy_init(), curl_easy_cleanup};
};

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

Attempt send_mail(const Message& message, const Settings& settings, TransferState& state) {
  Handle handle{state, settings};
  handle.set(CURLOPT_URL, settings.smtp_url.c_str());
  handle.set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
  handle.set(CURLOPT_USE_SSL, settings.smtp_plain ? long{CURLUSESSL_NONE} : long{CURLUSESSL_ALL});
  handle.set(CURLOPT_SERVER_RESPONSE_TIMEOUT, seconds_for_an_answer);
  if (!settings.smtp_user.empty()) {
    handle.set(CURLOPT_USERNAME, settings.smtp_user.c_str());
    handle.set(CURLOPT_PASSWORD, settings.smtp_password.c_str());
  }
  handle.set(CURLOPT_MAIL_FROM, settings.mail_from.c_str());
  handle.set_list(CURLOPT_MAIL_RCPT, {message.to});
  handle.set(CURLOPT_UPLOAD, 1L);
  const CURLcode code = handle.perform();
  if (code == CURLE_OK) return {};
  const auto reply = handle.info<long>(CURLINFO_RESPONSE_CODE);
  if (reply < 400 || (code != CURLE_SEND_ERROR && code != CURLE_WEIRD_SERVER_REPLY))
    return transport_failure(code, "The mail server");
  // The 53s and below are about this server's settings, which its operator may yet mend.
  return {reply >= 550 ? DeliveryStatus::rejected : DeliveryStatus::delayed,
          fmt::format("The mail server refused it, with code {}.", reply)};
}

// Discord puts it in the body, with a fraction.
double wait_in(const std::string& answer) {
  try {
    return codec::Document{answer}.root().at("retry_after").number();
  } catch (const codec::DecodeError&) {
    return 0;
  }
}

Attempt classify_response(long status, double wait_seconds) {
  if (status / 100 == 2) return {};
  if (status / 100 == 3)
    return {DeliveryStatus::channel_closed, "That address redirects to another. Give the final one."};
  if (status == 401 || status == 403 || status == 404 || status == 410)
    return {DeliveryStatus::channel_closed,
            fmt::format("The service no longer takes messages at that address (HTTP {}).", status)};
  if (status / 100 == 4 && status != 408 && status != 429)
    return {DeliveryStatus::rejected, fmt::format("The service refused the message (HTTP {}).", status)};
  return {DeliveryStatus::delayed, fmt::format("The service is busy or out of order (HTTP {}).", status),
          static_cast<std::int64_t>(std::ceil(std::clamp(wait_seconds, 0.0, longest_wait_seconds)))};
}

Attempt post(const Message& message, const Settings& settings, TransferState& state) {
  const std::optional<net::Url> url = read_webhook(message.to);
  if (!url) return {DeliveryStatus::channel_closed, "That is not a web address."};
  state.public_only = !is_listed(*url, settings.allowed_hosts);
  Handle handle{state, settings};
  handle.set(CURLOPT_URL, message.to.c_str());
  handle.set(CURLOPT_PROTOCOLS_STR, "http,https");
  handle.set(CURLOPT_USERAGENT, "DespatchBox");
  handle.set_list(CURLOPT_HTTPHEADER, message.headers);
  handle.set(CURLOPT_POSTFIELDS, message.body.c_str());
  const CURLcode code = handle.perform();
  if (state.refused_an_address && state.sockets.empty())
    return {DeliveryStatus::channel_closed,
            "That address is not on the public Internet. The server's operator can allow its host."};
  const auto status = handle.info<long>(CURLINFO_RESPONSE_CODE);
  if (code != CURLE_OK && status < 200) return transport_failure(code, "The service");
  const auto in_header = static_cast<double>(handle.info<curl_off_t>(CURLINFO_RETRY_AFTER));
  return classify_response(status, std::max(in_header, wait_in(state.answer)));
}

void check_mail(const Settings& settings) {
  const std::optional<net::Url> url = net::read_url(settings.smtp_url);
  if (!url || (url->scheme != "smtp" && url->scheme != "smtps"))
    throw std::invalid_argument("--smtp-url must be like smtps://mail.example.org or smtp://mail.example.org:587");
  if (!is_mail_address(settings.mail_from))
    throw std::invalid_argument("--smtp-url needs --mail-from, with a bare address such as club@example.org");
  if (settings.smtp_user.empty() != settings.smtp_password.empty())
    throw std::invalid_argument("--smtp-user and --smtp-password go together");
}

}  // namespace

void prepare_delivery(const Settings& settings) {
  if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) throw std::runtime_error("libcurl cannot start");
  if (!settings.smtp_url.empty()) check_mail(settings);
  if (!settings.ca_file.empty() && !std::ifstream{settings.ca_file})
    throw std::invalid_argument("--ca-file cannot be read: " + settings.ca_file);
  for (const std::string& host : settings.allowed_hosts) {
    if (const auto url = read_webhook("http://" + host); !url || !is_listed(*url, {host}))
      throw std::invalid_argument("--allow-webhook-host takes HOST or HOST:PORT, such as ntfy.lan:8080");
  }
}

Attempt deliver(const Message& message, const Settings& settings, const std::stop_token& stop) {
  TransferState state{.stop = stop, .unsent = message.body};
  const Attempt attempt = message.is_mail ? send_mail(message, settings, state) : post(message, settings, state);
  return attempt.status == DeliveryStatus::delayed && stop.stop_requested() ? Attempt{DeliveryStatus::cancelled}
                                                                            : attempt;
}

}  // namespace despatch::notify
