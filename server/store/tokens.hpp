#pragma once

#include <span>
#include <string>
#include <string_view>

namespace despatch::store {

// All that the store ever sees of a token.
struct TokenHash {
  std::string hex;

  friend bool operator==(const TokenHash&, const TokenHash&) = default;
};

std::string hex(std::span<const unsigned char> bytes);

std::string random_token();
TokenHash hash_token(std::string_view token);
// The same, for a token that was pasted from a message and may have punctuation or spaces around it.
TokenHash hash_pasted_token(std::string_view text);

// For a campaign or an account. It is no secret, but tells nobody how many there are.
std::string random_id();

}  // namespace despatch::store
