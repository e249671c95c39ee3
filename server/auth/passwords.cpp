#include "server/auth/passwords.hpp"

#include <sodium.h>

#include <fmt/format.h>
#include <array>
#include <stdexcept>
#include "protocol/names/names.hpp"
#include "server/net/http_error.hpp"

namespace despatch::auth {

std::string hash_password(std::string_view password) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                            crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("There is not enough memory to hash a password");
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string new_password_hash(const std::string& password) {
  constexpr std::size_t min_password = 8;
  if (names::count_characters(password) >= min_password) return hash_password(password);
  throw net::HttpError{net::Status::bad_request, "bad_password",
                       fmt::format("A password has at least {} characters.", min_password)};
}

}  // namespace despatch::auth
