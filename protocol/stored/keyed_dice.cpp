#include "protocol/stored/keyed_dice.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace despatch::protocol {
namespace {

using Bytes = std::array<unsigned char, 32>;

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

std::string hexadecimal(const Bytes& bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

}  // namespace

KeyedDice::KeyedDice(std::string_view seed) {
  start_sodium();
  std::size_t length = 0;
  if (sodium_hex2bin(key_.data(), key_.size(), seed.data(), seed.size(), nullptr, &length, nullptr) != 0 ||
      length != key_.size()) {
    throw std::invalid_argument("a seed is 64 hexadecimal digits");
  }
  Bytes digest{};
  crypto_hash_sha256(digest.data(), key_.data(), key_.size());
  hash_ = hexadecimal(digest);
}

std::string KeyedDice::fresh_seed() {
  start_sodium();
  Bytes seed{};
  randombytes_buf(seed.data(), seed.size());
  return hexadecimal(seed);
}

int KeyedDice::roll(const std::string& label, int sides) const {
  const std::vector<unsigned char> message{label.begin(), label.end()};
  Bytes digest{};
  crypto_auth_hmacsha256(digest.data(), message.data(), message.size(), key_.data());
  std::uint64_t number = 0;
  for (const unsigned char byte : std::span{digest}.first<8>()) number = (number << 8U) | byte;
  return static_cast<int>(number % static_cast<std::uint64_t>(sides)) + 1;
}

std::string KeyedDice::seed() const { return hexadecimal(key_); }

}  // namespace despatch::protocol
