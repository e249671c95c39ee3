#pragma once

#include <curl/curl.h>

#include <functional>
#include <list>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "server/notify/delivery.hpp"
#include "server/postgres/descriptor.hpp"

// One exchange through libcurl, by SMTP or HTTP.
namespace despatch::notify {

// Cuts a connection as soon as a stop is asked for: libcurl would first wait to take its leave of a mail server.
// It has a descriptor of its own, since libcurl may close and reuse the other at any time.
class SocketCanceller {
 public:
  SocketCanceller(int socket, const std::stop_token& stop);

 private:
  postgres::Descriptor socket_;
  std::stop_callback<std::function<void()>> cut_;
};

// What libcurl's callbacks share.
struct TransferState {
  std::stop_token stop;
  std::string_view unsent;
  std::string answer;
  std::string last_refusal;  // A mail server's latest reply with a code of 400 or more.
  bool public_only = false;
  bool refused_an_address = false;
  std::list<SocketCanceller> sockets;
};

class Transfer {
 public:
  Transfer(TransferState& state, const Settings& settings);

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

Attempt transport_failure(CURLcode code, std::string_view peer);

}  // namespace despatch::notify
