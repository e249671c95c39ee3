#pragma once

#include <fmt/format.h>
#include <sodium.h>

#include <array>
#include <string>
#include <string_view>

namespace despatch::transfer {

// SHA-256. It shows up damage and slips of the hand, not forgery: anyone can compute it.
class Checksum {
 public:
  Checksum() { crypto_hash_sha256_init(&state_); }

  Checksum& add(std::string_view bytes) {
    crypto_hash_sha256_update(&state_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    return *this;
  }

  [[nodiscard]] std::string hexadecimal() const {
    crypto_hash_sha256_state ending = state_;
    std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
    crypto_hash_sha256_final(&ending, digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
  }

 private:
  crypto_hash_sha256_state state_{};
};

}  // namespace despatch::transfer
