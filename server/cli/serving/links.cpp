#include "server/cli/serving/links.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

#include "server/host/archive.hpp"
#include "server/store/accounts.hpp"
#include "server/store/seats.hpp"

namespace despatch::cli {
namespace {

constexpr const char* owner_fragment = "#owner=";

void create_demo(store::Connection& db, const std::string& origin, const std::string& name, const Say& say) {
  const games::NewGame founding = games::found_practice();
  const std::string campaign = store::random_id();
  std::vector<std::string> tokens;
  std::string links = name + ", with a link for each seat:";
  db.transaction([&] {
    host::save_founding(db, {.campaign = campaign, .name = name}, founding);
    for (const std::string& seat : founding.first.game->seats()) {
      const std::string token = store::random_token();
      store::set_seat_token(db, {campaign, seat}, store::hash_token(token));
      tokens.push_back(fmt::format(R"("{}":"{}")", seat, token));
      links += fmt::format("\n  {:<22} {}/#campaign={}&token={}", seat, origin, campaign, token);
    }
  });
  std::cout << fmt::format(R"({{"campaign":"{}","seats":{{{}}}}})", campaign, fmt::join(tokens, ",")) << '\n'
            << std::flush;
  say(links);
}

}  // namespace

void create_demos(store::Connection& db, const std::string& origin, int count, const Say& say) {
  for (int number = 1; number <= count; ++number)
    create_demo(db, origin, fmt::format("Practice campaign {}", number), say);
}

std::string first_link(store::Connection& db, const std::string& origin) {
  const std::string token = store::random_token();
  return origin + "/" + (store::set_owner_link(db, store::hash_token(token)) ? owner_fragment + token : "");
}

void announce(const std::string& link, const Say& say) {
  if (link.find(owner_fragment) != std::string::npos) {
    say("This server has no owner yet. The link below makes one; it works once, until the next start.");
  }
  say("Open " + link);
}

}  // namespace despatch::cli
