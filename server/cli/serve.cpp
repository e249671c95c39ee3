#include <CLI/CLI.hpp>
#include <memory>

#include "server/cli/serving/serving.hpp"
#include "server/cli/subcommands.hpp"

namespace despatch::cli {

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App* command = app.add_subcommand("serve", "Serve the web client and the WebSocket API on one port");
  const auto add = [&](const char* name, const char* variable, auto& value, const char* kind, const char* help) {
    return command->add_option(name, value, help)->envname(variable)->type_name(kind)->capture_default_str();
  };
  add("--listen", "DESPATCHBOX_LISTEN", options->listen, "HOST:PORT", "Where to listen; port 0 takes a free one");
  CLI::Option* data_dir =
      add("--data-dir", "DESPATCHBOX_DATA_DIR", options->data_dir, "DIR", "Run a private PostgreSQL in this folder");
  add("--database-url", "DESPATCHBOX_DATABASE_URL", options->database_url, "URL",
      "Use this PostgreSQL database instead")
      ->excludes(data_dir);
  add("--keep-backups", "DESPATCHBOX_KEEP_BACKUPS", options->keep_backups, "N",
      "How many daily backups to keep; 0 makes none")
      ->check(CLI::Range(0, 10'000).description(""));
  add("--backup-dir", "DESPATCHBOX_BACKUP_DIR", options->backup_dir, "DIR",
      "Where to keep them, if not in the data folder's `backups`");
  add("--public-url", "DESPATCHBOX_PUBLIC_URL", options->public_url, "URL",
      "The address that players open: it fixes the allowed Origin, the cookies' Secure flag and the links");
  add("--owner-phrase", "DESPATCHBOX_OWNER_PHRASE", options->owner_phrase, "TEXT",
      "Until there is an owner, whoever types this on the front page becomes it; 20 letters or more");
  add("--demo", "DESPATCHBOX_DEMO", options->demo, "N", "Also create N practice campaigns and print their seats' links")
      ->check(CLI::Range(0, 100'000).description(""));
  add("--commands-per-second", "DESPATCHBOX_COMMANDS_PER_SECOND", options->commands_per_second, "N",
      "The rate limit for each connection; 0 turns it off")
      ->check(CLI::Range(0, 1'000'000).description(""));
  add("--seat-quota-kb", "DESPATCHBOX_SEAT_QUOTA_KB", options->seat_quota_kb, "N",
      "How much talk a seat may store in a campaign; other commands are slowed beyond twice that; 0 turns both off")
      ->check(CLI::Range(0, 1'000'000'000).description(""));
  add("--max-connections", "DESPATCHBOX_MAX_CONNECTIONS", options->limits.max_connections, "N",
      "The most connections open at once")
      ->check(CLI::Range(1, 10'000'000).description(""));
  add("--connections-per-address", "DESPATCHBOX_CONNECTIONS_PER_ADDRESS", options->limits.connections_per_address, "N",
      "The most from any one address but this machine's")
      ->check(CLI::Range(1, 10'000'000).description(""));
  add("--trusted-proxy", "DESPATCHBOX_TRUSTED_PROXY", options->limits.trusted_proxies, "ADDRESS",
      "Believe X-Forwarded-For from these addresses, with commas between")
      ->delimiter(',')
      ->default_str("");
  command->add_flag("--metrics", options->metrics, "Serve /metrics for Prometheus")->envname("DESPATCHBOX_METRICS");
  add("--log-format", "DESPATCHBOX_LOG_FORMAT", options->log_format, "FORMAT",
      "text, or json for an object on each line")
      ->check(CLI::IsMember({"text", "json"}).description(""));
  notify::Settings& notices = options->notices;
  add("--smtp-url", "DESPATCHBOX_SMTP_URL", notices.smtp_url, "URL",
      "Send mail through smtps://HOST, or smtp://HOST:PORT with STARTTLS");
  add("--smtp-user", "DESPATCHBOX_SMTP_USER", notices.smtp_user, "NAME", "The mail server's login");
  add("--smtp-password", "DESPATCHBOX_SMTP_PASSWORD", notices.smtp_password, "TEXT",
      "Its password; the variable keeps it out of the list of processes");
  command->add_flag("--smtp-plain", notices.smtp_plain, "Use no TLS with smtp://, as for a relay on this machine")
      ->envname("DESPATCHBOX_SMTP_PLAIN");
  add("--mail-from", "DESPATCHBOX_MAIL_FROM", notices.mail_from, "ADDRESS", "The sender of that mail");
  add("--ca-file", "DESPATCHBOX_CA_FILE", notices.ca_file, "FILE",
      "Certificates to trust for the mail server and webhooks");
  add("--allow-webhook-host", "DESPATCHBOX_ALLOW_WEBHOOK_HOST", notices.allowed_hosts, "HOST[:PORT]",
      "Let webhooks go to these hosts, with commas between, although they are not public")
      ->delimiter(',')
      ->default_str("");
  add("--clock-file", "DESPATCHBOX_CLOCK_FILE", options->clock_file, "FILE",
      "For tests: take the time from this file, in seconds since 1970");
  add("--dice-seed", "DESPATCHBOX_DICE_SEED", options->dice_seed, "TEXT",
      "For tests: derive the dice of new games from this text");
  command->footer(
      "Examples:\n"
      "  despatchbox serve --demo 1\n"
      "  despatchbox serve --database-url postgresql:///club --public-url https://club.example.org");
  command->callback([options] { serve(*options); });
}

}  // namespace despatch::cli
