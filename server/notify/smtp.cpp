#include "server/notify/smtp.hpp"

#include <fmt/format.h>

#include <array>

#include "server/notify/addresses.hpp"
#include "server/notify/transfer.hpp"

namespace despatch::notify {
namespace {

// RFC 5321, 4.5.3.2. libcurl has one limit up to the login and one for every later reply, so each is the longest.
constexpr long seconds_to_be_greeted = 300;
constexpr long seconds_for_a_reply = 600;
constexpr long seconds_for_a_mail = 1800;

// RFC 5321, 4.1.3.
std::string ehlo_name(const std::string& host) {
  if (host.starts_with('[')) return "%5BIPv6:" + host.substr(1, host.size() - 2) + "%5D";
  return host.find_first_not_of("0123456789.") == std::string::npos ? "%5B" + host + "%5D" : host;
}

// libcurl greets the server with the URL's path, which the operator may have given.
std::string url_with_name(const Settings& settings, const std::string& host) {
  const net::Url url = net::read_url(settings.smtp_url).value();
  return url.is_bare ? url.origin + "/" + ehlo_name(host) : settings.smtp_url;
}

// "5.4.5" of "550 5.4.5 Daily quota exceeded" (RFC 3463), or nothing.
std::string status_code_in(std::string_view reply) {
  reply.remove_prefix(std::min(reply.size(), std::string_view{"550 "}.size()));
  const std::string_view code = reply.substr(0, reply.find_first_not_of("0123456789."));
  return std::string{std::ranges::count(code, '.') == 2 ? code : ""};
}

// No such address, or a mailbox that is shut or full. Every other refusal is for the operator to mend or wait out.
bool blames_the_recipient(long reply, const std::string& status, std::string_view command) {
  if (reply < 550 || command.starts_with("MAIL")) return false;
  if (status.empty()) return command.starts_with("RCPT") && reply != 554;
  return (status.starts_with("5.1.") && status != "5.1.7" && status != "5.1.8") || status.starts_with("5.2.");
}

}  // namespace

void check_mail_settings(const Settings& settings) {
  const std::optional<net::Url> url = net::read_url(settings.smtp_url);
  if (!url || (url->scheme != "smtp" && url->scheme != "smtps"))
    throw std::invalid_argument("--smtp-url must be like smtps://mail.example.org or smtp://mail.example.org:587");
  if (!is_mail_address(settings.mail_from))
    throw std::invalid_argument("--smtp-url needs --mail-from, with a bare address such as club@example.org");
  if (settings.smtp_user.empty() != settings.smtp_password.empty())
    throw std::invalid_argument("--smtp-user and --smtp-password go together");
}

Attempt send_mail(const Message& message, const Settings& settings, const std::stop_token& stop) {
  TransferState state{.stop = stop, .unsent = message.body};
  std::array<char, CURL_ERROR_SIZE> failed_command{};
  Transfer transfer{state, settings};
  transfer.set(CURLOPT_URL, url_with_name(settings, message.from_host).c_str());
  transfer.set(CURLOPT_PROTOCOLS_STR, "smtp,smtps");
  transfer.set(CURLOPT_USE_SSL, settings.smtp_plain ? long{CURLUSESSL_NONE} : long{CURLUSESSL_ALL});
  transfer.set(CURLOPT_CONNECTTIMEOUT, seconds_to_be_greeted);
  transfer.set(CURLOPT_SERVER_RESPONSE_TIMEOUT, seconds_for_a_reply);
  transfer.set(CURLOPT_TIMEOUT, seconds_for_a_mail);
  transfer.set(CURLOPT_ERRORBUFFER, failed_command.data());
  if (!settings.smtp_user.empty()) {
    transfer.set(CURLOPT_USERNAME, settings.smtp_user.c_str());
    transfer.set(CURLOPT_PASSWORD, settings.smtp_password.c_str());
  }
  transfer.set(CURLOPT_MAIL_FROM, settings.mail_from.c_str());
  transfer.set_list(CURLOPT_MAIL_RCPT, {message.to});
  transfer.set(CURLOPT_UPLOAD, 1L);
  const CURLcode code = transfer.perform();
  if (code == CURLE_OK) return {};
  const std::string& refusal = state.last_refusal;
  if (refusal.empty() || (code != CURLE_SEND_ERROR && code != CURLE_WEIRD_SERVER_REPLY)) {
    Attempt attempt = transport_failure(code, "The mail server");
    attempt.for_the_operator = true;
    return attempt;
  }
  const long reply = std::stol(refusal);
  const std::string status = status_code_in(refusal);
  const bool is_final = blames_the_recipient(reply, status, failed_command.data());
  return {
      .status = is_final ? DeliveryStatus::rejected : DeliveryStatus::delayed,
      .failure = fmt::format("The mail server refused it, with code {}{}{}.", reply, status.empty() ? "" : " ", status),
      .for_the_operator = !is_final && reply >= 500};
}

}  // namespace despatch::notify
