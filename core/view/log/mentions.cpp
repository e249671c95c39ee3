#include "core/view/log/mentions.hpp"

#include <cctype>
#include <map>
#include <optional>

namespace despatch::view {
namespace {

// Each candidate is folded, so these bound the time that one speech can take.
constexpr int most_mentions = 32;
constexpr int most_pieces_of_a_name = 10;
constexpr std::size_t longest_name_in_bytes = 160;

// Nothing for a first name that several members share.
using SeatsByName = std::map<std::string, std::optional<SeatId>>;

SeatsByName seats_by_name(const Campaign& campaign, NameKey key) {
  SeatsByName seats;
  for (const auto& [seat, name] : campaign.club.names) {
    const auto [entry, is_new] = seats.emplace(key(name.substr(0, name.find(' '))), seat);
    if (!is_new) entry->second.reset();
  }
  for (const auto& [seat, name] : campaign.club.names) seats[key(name)] = seat;
  return seats;
}

// Beyond ASCII, these begin a no-break space, the curly quotation marks and dashes, and the emoji.
bool ends_a_word(std::string_view rest) {
  if (rest.empty() || rest.starts_with("\xC2") || rest.starts_with("\xE2") || rest.starts_with("\xF0\x9F")) return true;
  const auto byte = static_cast<unsigned char>(rest.front());
  return byte < 0x80 && std::isalnum(byte) == 0;
}

std::optional<SeatId> named_at_start(std::string_view text, const SeatsByName& seats, NameKey key) {
  std::optional<SeatId> named;
  int pieces = 0;
  for (std::size_t size = 1; size <= std::min(text.size(), longest_name_in_bytes); ++size) {
    if (!ends_a_word(text.substr(size))) continue;
    if (const auto found = seats.find(key(text.substr(0, size))); found != seats.end()) named = found->second;
    if (++pieces == most_pieces_of_a_name) break;
  }
  return named;
}

}  // namespace

std::vector<SeatId> mentioned_in(const Campaign& campaign, std::string_view text, NameKey key) {
  std::vector<SeatId> mentioned;
  std::size_t at = text.find('@');
  if (at == std::string_view::npos) return mentioned;
  const SeatsByName seats = seats_by_name(campaign, key);
  for (int count = 0; at != std::string_view::npos && count < most_mentions; ++count, at = text.find('@', at + 1)) {
    const bool is_an_address = at > 0 && std::isalnum(static_cast<unsigned char>(text[at - 1])) != 0;
    if (is_an_address) continue;
    const std::optional<SeatId> seat = named_at_start(text.substr(at + 1), seats, key);
    if (seat && !has(mentioned, *seat)) mentioned.push_back(*seat);
  }
  return mentioned;
}

}  // namespace despatch::view
