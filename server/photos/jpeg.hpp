#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "server/photos/errors.hpp"

namespace despatch::photos {

inline constexpr std::size_t most_file_bytes = std::size_t{1024} * 1024;
inline constexpr int longest_side = 2048;

struct Picture {
  std::string jpeg;
  int width = 0;
  int height = 0;
};

// The same pixels in a new file that holds nothing else. Rewriting that again gives the same bytes. Throws BadPicture
// unless the file is a whole JPEG within the limits.
Picture rewrite(std::string_view file);

}  // namespace despatch::photos
