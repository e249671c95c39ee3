#include "server/notify/delivery.hpp"

#include <curl/curl.h>

#include <fstream>
#include <stdexcept>

#include "server/notify/addresses.hpp"
#include "server/notify/http_post.hpp"
#include "server/notify/smtp.hpp"

namespace despatch::notify {

void prepare_delivery(const Settings& settings) {
  if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) throw std::runtime_error("libcurl cannot start");
  if (!settings.smtp_url.empty()) check_mail_settings(settings);
  if (!settings.ca_file.empty() && !std::ifstream{settings.ca_file})
    throw std::invalid_argument("--ca-file cannot be read: " + settings.ca_file);
  for (const std::string& host : settings.allowed_hosts) {
    if (const auto url = read_webhook("http://" + host); !url || !is_listed(*url, {host}))
      throw std::invalid_argument("--allow-webhook-host takes HOST or HOST:PORT, such as ntfy.lan:8080");
  }
}

Attempt deliver(const Message& message, const Settings& settings, const std::stop_token& stop) {
  const Attempt attempt = message.is_mail ? send_mail(message, settings, stop) : post(message, settings, stop);
  return attempt.status == DeliveryStatus::delayed && stop.stop_requested() ? Attempt{DeliveryStatus::cancelled}
                                                                            : attempt;
}

}  // namespace despatch::notify
