#pragma once

#include <string>
#include <string_view>

// The cryptography of Web Push. Every string here is raw bytes.
namespace despatch::notify {

// On P-256. The public key is an uncompressed point.
struct KeyPair {
  std::string private_key;
  std::string public_key;
};

// What a browser gives with its subscription.
struct BrowserKeys {
  std::string public_key;
  std::string secret;
};

KeyPair new_key_pair();
bool is_usable(const BrowserKeys& keys);

// One record of aes128gcm, as in RFC 8291. `sender` and the 16 bytes of `salt` are for one message only.
std::string encrypt_push(std::string_view text, const BrowserKeys& browser, const KeyPair& sender,
                         std::string_view salt);
// ES256, as a JSON Web Token has it.
std::string sign(std::string_view text, const KeyPair& signer);

}  // namespace despatch::notify
