#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace despatch::cli {

inline std::string file_bytes(const std::string& path) {
  const std::ifstream file{path, std::ios::binary};
  if (!file) throw std::runtime_error(path + " cannot be opened.");
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace despatch::cli
