#pragma once

#include <optional>
#include <string_view>

#include "server/store/tokens.hpp"

// The phrase by which somebody who cannot read the server's log becomes its owner.
namespace despatch::auth {

// The same however a phone's keyboard treats its capitals, spaces and apostrophes.
store::TokenHash hash_owner_phrase(std::string_view phrase);
// Nothing if none is given. Throws if it is short enough to be guessed.
std::optional<store::TokenHash> checked_owner_phrase(std::string_view phrase);

}  // namespace despatch::auth
