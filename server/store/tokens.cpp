#include "server/store/tokens.hpp"

#include <sodium.h>

#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace despatch::store {
namespace {

template <std::size_t Count>
std::string random_hex() {
  std::array<unsigned char, Count> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return hex(bytes);
}

}  // namespace

std::string hex(std::span<const unsigned char> bytes) {
  std::string text(bytes.size() * 2, '\0');
  sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
  return text;
}

std::string random_token() { return random_hex<24>(); }

std::string random_id() { return random_hex<8>(); }

TokenHash hash_token(std::string_view token) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(token.data()), token.size());
  return {hex(hash)};
}

TokenHash hash_pasted_token(std::string_view text) {
  return hash_token(boost::to_lower_copy(boost::trim_copy_if(std::string{text}, !boost::is_alnum())));
}

}  // namespace despatch::store
