#include "server/cli/serving/links.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

#include "server/host/game_store.hpp"
#include "server/store/accounts.hpp"
#include "server/store/seats.hpp"

namespace despatch::cli {
namespace {

constexpr const char* owner_fragment = "#owner=";

void create_demo(store::Connection& db, const std::string& origin, const std::string& name,
                 const PrintLine& print_line) {
  const games::NewGame created = games::found_practice();
  const std::string campaign = store::random_id();
  std::vector<std::string> tokens;
  std::string links = name + ", with a link for each seat:";
  db.transaction([&] {
    host::save_new_game(db, {.campaign = campaign, .name = name}, created);
    for (const std::string& seat : created.first.game->seats()) {
      const std::string token = store::random_token();
      store::set_seat_token(db, {campaign, seat}, store::hash_token(token));
      tokens.push_back(fmt::format(R"("{}":"{}")", seat, token));
      links += fmt::format("\n  {:<22} {}/#campaign={}&token={}", seat, origin, campaign, token);
    }
  });
  std::cout << fmt::format(R"({{"campaign":"{}","seats":{{{}}}}})", campaign, fmt::join(tokens, ",")) << '\n'
            << std::flush;
  print_line(links);
}

}  // namespace

void create_demos(store::Connection& db, const std::string& origin, int count, const PrintLine& print_line) {
  for (int number = 1; number <= count; ++number)
    create_demo(db, origin, fmt::format("Practice campaign {}", number), print_line);
}

std::string first_link(store::Connection& db, const std::string& origin,
                       const std::optional<store::TokenHash>& owner_phrase) {
  const std::string token = store::random_token();
  return origin + "/" +
         (store::set_owner_link(db, store::hash_token(token), owner_phrase) ? owner_fragment + token : "");
}

void announce(const std::string& link, const PrintLine& print_line) {
  if (link.find(owner_fragment) != std::string::npos) {
    print_line("This server has no owner yet. The link below makes one; it works once, until the next start.");
  }
  print_line("Open " + link);
}

}  // namespace despatch::cli
