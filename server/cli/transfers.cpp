#include <fmt/format.h>

#include <memory>

#include "protocol/codec/node.hpp"
#include "server/backup/campaign_transfer.hpp"
#include "server/cli/database.hpp"
#include "server/cli/file_bytes.hpp"
#include "server/cli/serving/serving.hpp"
#include "server/cli/subcommands.hpp"
#include "server/host/clock.hpp"
#include "server/net/public_origin.hpp"

namespace despatch::cli {
namespace {

struct TransferOptions {
  Database database;
  std::string campaign;
  std::string file;
  std::optional<std::string> organiser;
  std::string public_url;
  std::string clock_file;
};

void with_current_database(const TransferOptions& options, const std::function<void(store::Connection&)>& use) {
  if (!options.clock_file.empty()) host::read_clock_from(options.clock_file);
  options.database.with_connection(use);
}

void run_export(const TransferOptions& options) {
  with_current_database(options, [&](store::Connection& db) {
    const auto [info, announced] = backup::export_campaign(db, options.campaign, options.file);
    fmt::print("Exported \"{}\" to {}. The file holds every secret{}.\n", info.name, options.file,
               announced ? ", and the club has been told" : "");
  });
}

transfer::ImportedCampaign unpack(const std::string& file) try {
  return transfer::read(file_bytes(file));
} catch (const codec::DecodeError& error) {
  throw std::runtime_error(fmt::format("{} is refused, and nothing was stored. {}", file, error.what()));
}

void report(const backup::ImportResult& imported, const std::string& origin) {
  const std::string& id = imported.info.campaign;
  fmt::print(stderr, "Imported \"{}\".\n", imported.info.name);
  if (imported.organiser)
    fmt::print(stderr, "{} organises it: he invites the members again, then restarts the clock.\n",
               *imported.organiser);
  std::vector<std::string> tokens;
  for (const auto& [seat, token] : imported.tokens) {
    tokens.push_back(fmt::format(R"("{}":"{}")", seat, token));
    fmt::print(stderr, "  {:<22} {}/#campaign={}&token={}\n", seat, origin, id, token);
  }
  fmt::print("{{\"campaign\":\"{}\",\"seats\":{{{}}}}}\n", id, fmt::join(tokens, ","));
}

void run_import(const TransferOptions& options) {
  const std::string origin = net::PublicOrigin{options.public_url}.origin_or(ServeOptions{}.listen);
  const transfer::ImportedCampaign imported = unpack(options.file);
  with_current_database(options, [&](store::Connection& db) {
    report(backup::import_campaign(db, imported, options.organiser), origin);
  });
}

void add_transfer_options(CLI::App& command, TransferOptions& options) {
  options.database.add_options(command);
  command.add_option("--clock-file", options.clock_file, "For tests: take the time from this file")
      ->envname("DESPATCHBOX_CLOCK_FILE")
      ->type_name("FILE");
}

}  // namespace

void add_campaign_export(CLI::App& app) {
  const auto options = std::make_shared<TransferOptions>();
  CLI::App* command = app.add_subcommand("export", "Write one campaign to a file, and tell its club");
  command->add_option("CAMPAIGN", options->campaign, "Its name, or the id in its links")->required();
  command->add_option("FILE", options->file, "The file to write")->required();
  add_transfer_options(*command, *options);
  command->footer("Example:\n  despatchbox export \"The Tuesday Club\" tuesday.json --data-dir data");
  command->callback([options] { run_export(*options); });
}

void add_campaign_import(CLI::App& app) {
  const auto options = std::make_shared<TransferOptions>();
  CLI::App* command = app.add_subcommand("import", "Add an exported campaign to this server");
  command->add_option("FILE", options->file, "The export")->required()->check(CLI::ExistingFile);
  command->add_option("--organiser", options->organiser, "The account that organises it here; the owner by default")
      ->type_name("NAME");
  command->add_option("--public-url", options->public_url, "The address in a practice campaign's links")
      ->envname("DESPATCHBOX_PUBLIC_URL")
      ->type_name("URL");
  add_transfer_options(*command, *options);
  command->footer("Example:\n  despatchbox import tuesday.json --organiser \"Garnet Wolseley\" --data-dir data");
  command->callback([options] { run_import(*options); });
}

}  // namespace despatch::cli
