#include "server/auth/owner_phrase.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "protocol/names/names.hpp"

namespace despatch::auth {

store::TokenHash hash_owner_phrase(std::string_view phrase) { return store::hash_token(names::key(phrase)); }

std::optional<store::TokenHash> checked_owner_phrase(std::string_view phrase) {
  constexpr std::size_t shortest = 20;
  if (phrase.empty()) return std::nullopt;
  if (names::count_characters(names::key(phrase)) >= shortest) return hash_owner_phrase(phrase);
  throw std::invalid_argument(
      fmt::format("--owner-phrase needs {} letters or more. Take five words that have nothing in common.", shortest));
}

}  // namespace despatch::auth
