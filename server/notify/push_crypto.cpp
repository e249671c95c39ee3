#include "server/notify/push_crypto.hpp"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>

#include <memory>
#include <stdexcept>

namespace despatch::notify {
namespace {

using namespace std::string_literals;

constexpr int number_bytes = 32;
constexpr std::size_t point_bytes = 65;
constexpr std::size_t secret_bytes = 16;
constexpr std::size_t content_key_bytes = 16;
constexpr std::size_t nonce_bytes = 12;
constexpr int tag_bytes = 16;

using Key = std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)>;

void must(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL refused a step of Web Push");
}

template <class Object>
std::unique_ptr<Object, void (*)(Object*)> owned(Object* made, void (*release)(Object*)) {
  must(made != nullptr);
  return {made, release};
}

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }
unsigned char* room_in(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }
int length_of(std::string_view text) { return static_cast<int>(text.size()); }

std::string padded(const BIGNUM* number) {
  std::string bytes(number_bytes, '\0');
  must(BN_bn2binpad(number, room_in(bytes), number_bytes) == number_bytes);
  return bytes;
}

// Null if the point is not on the curve. The private key may be empty.
Key key_of(const KeyPair& pair) {
  const auto number = owned(BN_bin2bn(bytes_of(pair.private_key), length_of(pair.private_key), nullptr), BN_clear_free);
  const auto fields = owned(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  OSSL_PARAM_BLD_push_utf8_string(fields.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0);
  OSSL_PARAM_BLD_push_octet_string(fields.get(), OSSL_PKEY_PARAM_PUB_KEY, pair.public_key.data(),
                                   pair.public_key.size());
  if (!pair.private_key.empty()) OSSL_PARAM_BLD_push_BN(fields.get(), OSSL_PKEY_PARAM_PRIV_KEY, number.get());
  const auto built = owned(OSSL_PARAM_BLD_to_param(fields.get()), OSSL_PARAM_free);
  const auto context = owned(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  must(EVP_PKEY_fromdata_init(context.get()) == 1);
  EVP_PKEY* key = nullptr;
  EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, built.get());
  return {key, EVP_PKEY_free};
}

std::string shared_secret(const KeyPair& own, const std::string& peer) {
  const auto context = owned(EVP_PKEY_CTX_new(key_of(own).get(), nullptr), EVP_PKEY_CTX_free);
  std::string secret(number_bytes, '\0');
  std::size_t size = secret.size();
  must(EVP_PKEY_derive_init(context.get()) == 1 &&
       EVP_PKEY_derive_set_peer(context.get(), key_of({.public_key = peer}).get()) == 1 &&
       EVP_PKEY_derive(context.get(), room_in(secret), &size) == 1);
  return secret;
}

std::string hkdf(std::string_view salt, std::string_view material, std::string_view info, std::size_t size) {
  const auto context = owned(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  std::string derived(size, '\0');
  must(EVP_PKEY_derive_init(context.get()) == 1 && EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()) == 1 &&
       EVP_PKEY_CTX_set1_hkdf_salt(context.get(), bytes_of(salt), length_of(salt)) == 1 &&
       EVP_PKEY_CTX_set1_hkdf_key(context.get(), bytes_of(material), length_of(material)) == 1 &&
       EVP_PKEY_CTX_add1_hkdf_info(context.get(), bytes_of(info), length_of(info)) == 1 &&
       EVP_PKEY_derive(context.get(), room_in(derived), &size) == 1);
  return derived;
}

std::string sealed(std::string_view text, std::string_view key, std::string_view nonce) {
  const auto context = owned(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  std::string cipher(text.size(), '\0');
  std::string tag(tag_bytes, '\0');
  int written = 0;
  must(EVP_EncryptInit(context.get(), EVP_aes_128_gcm(), bytes_of(key), bytes_of(nonce)) == 1 &&
       EVP_EncryptUpdate(context.get(), room_in(cipher), &written, bytes_of(text), length_of(text)) == 1 &&
       EVP_EncryptFinal_ex(context.get(), room_in(tag), &written) == 1 &&
       EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, tag_bytes, tag.data()) == 1);
  return cipher + tag;
}

}  // namespace

KeyPair new_key_pair() {
  const Key key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
  BIGNUM* number = nullptr;
  EVP_PKEY_get_bn_param(key.get(), OSSL_PKEY_PARAM_PRIV_KEY, &number);
  KeyPair pair{padded(owned(number, BN_clear_free).get()), std::string(point_bytes, '\0')};
  must(EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, room_in(pair.public_key), point_bytes,
                                       nullptr) == 1);
  return pair;
}

bool is_usable(const BrowserKeys& keys) {
  return keys.secret.size() == secret_bytes && keys.public_key.size() == point_bytes &&
         key_of({.public_key = keys.public_key});
}

std::string encrypt_push(std::string_view text, const BrowserKeys& browser, const KeyPair& sender,
                         std::string_view salt) {
  const std::string material = hkdf(browser.secret, shared_secret(sender, browser.public_key),
                                    "WebPush: info\0"s + browser.public_key + sender.public_key, number_bytes);
  // A record size of 4,096, and the length of the key that follows.
  const std::string header = std::string{salt} + "\0\0\x10\0\x41"s + sender.public_key;
  const char last_record = 2;
  return header + sealed(std::string{text} + last_record,
                         hkdf(salt, material, "Content-Encoding: aes128gcm\0"s, content_key_bytes),
                         hkdf(salt, material, "Content-Encoding: nonce\0"s, nonce_bytes));
}

std::string sign(std::string_view text, const KeyPair& signer) {
  const Key key = key_of(signer);
  const auto context = owned(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  std::string der(EVP_PKEY_get_size(key.get()), '\0');
  std::size_t size = der.size();
  must(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()) == 1 &&
       EVP_DigestSign(context.get(), room_in(der), &size, bytes_of(text), text.size()) == 1);
  const unsigned char* start = bytes_of(der);
  const auto signature = owned(d2i_ECDSA_SIG(nullptr, &start, static_cast<long>(size)), ECDSA_SIG_free);
  return padded(ECDSA_SIG_get0_r(signature.get())) + padded(ECDSA_SIG_get0_s(signature.get()));
}

}  // namespace despatch::notify
