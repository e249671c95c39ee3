#pragma once

#include <map>
#include <string_view>

// Files compiled into the program by `embed_files` in CMake.
namespace despatch::embedded {

// File name to bytes.
using Files = std::map<std::string_view, std::string_view>;

Files scenarios();
Files model_hash();

}  // namespace despatch::embedded
