#pragma once

#include <string>
#include <string_view>

// Argon2id. Each call takes 64 MiB and a good part of a second.
namespace despatch::auth {

std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

// Throws an HttpError if the password is too short.
std::string new_password_hash(const std::string& password);

}  // namespace despatch::auth
