#pragma once

#include <sodium.h>

#include <optional>
#include <string>
#include <string_view>

namespace despatch::protocol {

inline std::string to_base64(std::string_view bytes, int variant = sodium_base64_VARIANT_ORIGINAL) {
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                    variant);
  text.pop_back();
  return text;
}

// Nothing if it is not base64.
inline std::optional<std::string> from_base64(std::string_view text, int variant = sodium_base64_VARIANT_ORIGINAL,
                                              const char* ignored = "\r\n") {
  std::string bytes(text.size() / 4 * 3 + 2, '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(), ignored,
                        &size, nullptr, variant) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace despatch::protocol
