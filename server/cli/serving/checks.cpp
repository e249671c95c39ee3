#include "server/cli/serving/checks.hpp"

#include <fmt/format.h>

#include "core/text/words.hpp"
#include "server/backup/disk_space.hpp"
#include "server/net/url.hpp"
#include "server/notify/outbox_sender.hpp"
#include "server/store/hosting.hpp"

namespace despatch::cli {
namespace {

using lobby::CheckTopic;
using lobby::CheckVerdict;
using lobby::ServerCheck;

// The address at which the server is reached, as far as it can tell.
struct Reached {
  std::string origin;
  bool is_fixed = false;  // By the public URL.

  [[nodiscard]] bool is_secure() const { return origin.starts_with("https:"); }
  [[nodiscard]] bool is_local() const { return net::read_url(origin).value_or(net::Url{}).is_loopback(); }
};

ServerCheck check_address(const Reached& at) {
  constexpr CheckTopic topic = CheckTopic::address;
  if (at.is_local()) {
    return {topic, CheckVerdict::attention, fmt::format("{} opens only on the server's own machine.", at.origin),
            "For others to play, set DESPATCHBOX_LISTEN and DESPATCHBOX_PUBLIC_URL. With Docker, set DOMAIN, or "
            "LAN_ADDRESS for a club night."};
  }
  if (at.is_fixed) return {topic, CheckVerdict::right, fmt::format("Every link begins with {}.", at.origin)};
  return {
      topic, CheckVerdict::attention,
      fmt::format("None is set, so each person's notices link to the address that he uses. Yours is {}.", at.origin),
      fmt::format("If everybody can open it, set DESPATCHBOX_PUBLIC_URL to {}.", at.origin)};
}

ServerCheck check_https(const Reached& at) {
  constexpr CheckTopic topic = CheckTopic::https;
  if (!at.is_secure()) {
    return {topic, at.is_local() ? CheckVerdict::attention : CheckVerdict::wrong,
            "It is off, so anybody on the same network could read passwords and orders.",
            "Before the server goes on the internet, give it a domain name and put Caddy in front. With Docker, "
            "setting DOMAIN does that."};
  }
  if (at.is_fixed) return {topic, CheckVerdict::right, "It is on, and browsers send their sign-ins by no other way."};
  return {topic, CheckVerdict::attention, "It is on, but browsers would also send their sign-ins without it.",
          fmt::format("Set DESPATCHBOX_PUBLIC_URL to {}.", at.origin)};
}

ServerCheck check_proxy(const Reached& at, const net::Request& request) {
  constexpr CheckTopic topic = CheckTopic::proxy;
  constexpr std::string_view harm = "so all members count as one in the limits on passwords and connections";
  if (!request.unnamed_proxy.empty()) {
    return {topic, CheckVerdict::wrong, fmt::format("The proxy at {} is not trusted, {}.", request.unnamed_proxy, harm),
            fmt::format("If it is yours, set DESPATCHBOX_TRUSTED_PROXY to {}.", request.unnamed_proxy)};
  }
  if (!request.header("x-forwarded-for").empty())
    return {topic, CheckVerdict::right, "It is trusted, and passes on each visitor's address."};
  if (!at.is_secure()) return {topic, CheckVerdict::right, "None stands between you and the server."};
  return {topic, CheckVerdict::wrong, fmt::format("It does not pass on visitors' addresses, {}.", harm),
          "Have it set X-Forwarded-For, as the Caddyfile and nginx.conf that come with the server do."};
}

ServerCheck check_push(const Reached& at, const store::ServiceRecord& record) {
  constexpr CheckTopic topic = CheckTopic::push;
  if (!at.is_secure())
    return {topic, CheckVerdict::attention, "Phones take notices only from a server with HTTPS.", "Turn HTTPS on."};
  const std::string devices = words::counted(record.channels, "device");
  if (record.failure) {
    return {topic, record.failing == record.channels ? CheckVerdict::wrong : CheckVerdict::attention,
            fmt::format("The last push to {} of {} failed. {}", record.failing, devices, *record.failure),
            "Check that the server may make connections to port 443, and that its clock is right."};
  }
  if (record.tried) return {topic, CheckVerdict::right, fmt::format("It is on for {}, and the last went.", devices)};
  return {topic, CheckVerdict::attention, "It needs no setting, but none has been sent yet.",
          "Turn on notices on your own phone, and send it a test."};
}

ServerCheck check_mail(const store::ServiceRecord& record) {
  constexpr CheckTopic topic = CheckTopic::mail;
  if (!notify::sends_mail()) {
    return {topic, CheckVerdict::attention,
            "The server sends none. A club can do without, if you make a link for whoever forgets his password.",
            "To send mail, set DESPATCHBOX_SMTP_URL, DESPATCHBOX_SMTP_USER, DESPATCHBOX_SMTP_PASSWORD and "
            "DESPATCHBOX_MAIL_FROM as your mail provider says."};
  }
  if (record.failure) {
    return {topic, CheckVerdict::wrong, "The last mail failed. " + *record.failure,
            "Check the DESPATCHBOX_SMTP settings and your provider's quota, and send a test. Many hosts block ports 25 "
            "and 465, so try smtp://HOST:587."};
  }
  if (record.tried) return {topic, CheckVerdict::right, "The mail server took the last mail."};
  return {topic, CheckVerdict::attention, "A mail server is set, but nothing has been sent yet.", "Send a test mail."};
}

ServerCheck check_backups(store::Connection& db, const backup::Rotation& rotation) {
  constexpr CheckTopic topic = CheckTopic::backups;
  if (rotation.kept == 0) {
    return {topic, CheckVerdict::wrong, "The server makes none.",
            "Unless you back its database up yourself, set DESPATCHBOX_KEEP_BACKUPS to 7."};
  }
  if (const std::string failure = rotation.failure->get(); !failure.empty()) {
    return {topic, CheckVerdict::wrong, "Today's has failed: " + failure,
            "Free some space, or set DESPATCHBOX_BACKUP_DIR to a folder in which the server may write. It tries "
            "again every ten minutes."};
  }
  const std::optional<std::filesystem::path> latest = backup::latest_daily(db, rotation);
  if (!latest) return {topic, CheckVerdict::attention, "None has been made yet.", "Look again in ten minutes."};
  return {topic, CheckVerdict::right,
          fmt::format("One is made each day, and the server keeps {}. The latest is {}. Copy one to another machine "
                      "now and then.",
                      rotation.kept, std::filesystem::absolute(*latest).string())};
}

// The folder of backups is made with the first of them, so the nearest folder above stands for it until then.
backup::DiskSpace space_for(std::filesystem::path folder) {
  folder = std::filesystem::absolute(folder);
  for (std::error_code unreadable; !std::filesystem::exists(folder, unreadable);) folder = folder.parent_path();
  return backup::DiskSpace{folder};
}

ServerCheck check_disk(const backup::Rotation& rotation) {
  constexpr CheckTopic topic = CheckTopic::disk;
  // Any finer, and it would show the growth of a campaign's secret orders.
  const auto free_on = [](const backup::DiskSpace& disk) {
    return fmt::format("{:.1f} GB", static_cast<double>(disk.free_bytes) / 1e9);
  };
  const std::filesystem::path main = rotation.data_folder.value_or(rotation.folder);
  for (const std::filesystem::path& folder : {main, rotation.folder}) {
    if (const backup::DiskSpace disk = space_for(folder); disk.is_low()) {
      return {topic, CheckVerdict::wrong,
              fmt::format("Only {} is free for {}. Backups stop first, and then play.", free_on(disk), folder.string()),
              "Delete what the machine does not need, lower DESPATCHBOX_KEEP_BACKUPS, or rent a larger disk."};
    }
  }
  return {topic, CheckVerdict::right,
          fmt::format("{} is free{}.", free_on(space_for(main)),
                      rotation.data_folder ? "" : " for backups. A database on another disk is not watched")};
}

}  // namespace

api::ServerChecks server_checks(net::PublicOrigin public_origin, backup::Rotation rotation) {
  return [origin = std::move(public_origin), backups = std::move(rotation)](store::Connection& db,
                                                                            const net::Request& request) {
    const std::optional<std::string> learnt = origin.is_fixed() ? std::nullopt : store::owners_origin(db);
    const Reached at{learnt.value_or(origin.origin_for(request)), origin.is_fixed()};
    return std::vector{check_address(at),
                       check_https(at),
                       check_proxy(at, request),
                       check_push(at, store::record_of_service(db, "push")),
                       check_mail(store::record_of_service(db, "email")),
                       check_backups(db, backups),
                       check_disk(backups)};
  };
}

}  // namespace despatch::cli
