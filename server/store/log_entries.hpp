#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>
#include "server/store/history.hpp"
#include "server/store/seats.hpp"

// Who may read which entries of a campaign's log. An audience names seats, and for a letter the accounts that have left
// them.
namespace despatch::store {

struct Reader {
  [[nodiscard]] bool may_read(const Entry& entry) const;

  std::string seat;
  std::optional<std::string> account;
};

// An audience without its accounts.
std::vector<std::string> seats_in(const std::set<std::string>& audience);

std::vector<Entry> entries_between(Connection& db, const std::string& campaign, Sequence after, Sequence through);

struct Page {
  Sequence through = 0;
  std::int64_t skip = 0;
  std::int64_t size = 0;
};

// Both are of those that he may read. The second gives the newest first.
std::int64_t count_entries(Connection& db, const std::string& campaign, const Reader& reader, Sequence through);
std::vector<Entry> latest_entries(Connection& db, const std::string& campaign, const Reader& reader, const Page& page);

// Closes a seat's letters so far to whoever holds it next. They stay open to the leaver's account.
// Call it after the commit in which the seat changes hands, in the same transaction, so that no letter slips between.
void take_letters_from(Connection& db, const SeatRef& place, const std::optional<std::string>& leaver);

}  // namespace despatch::store
