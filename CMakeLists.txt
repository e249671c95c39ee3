cmake_minimum_required(VERSION 3.25)
project(despatchbox VERSION 0.2.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_library(cctz_library cctz REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl>=7.85)

add_subdirectory(core)
add_subdirectory(protocol)
add_subdirectory(web-client)
add_subdirectory(server)
add_subdirectory(tools)
include(cmake/Packaging.cmake)

enable_testing()
add_subdirectory(tests)
