find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(pqxx REQUIRED IMPORTED_TARGET libpqxx)
pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET jemalloc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(crypto REQUIRED IMPORTED_TARGET libcrypto>=3)
pkg_check_modules(turbojpeg REQUIRED IMPORTED_TARGET libturbojpeg)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(gazette REQUIRED IMPORTED_TARGET libcmark freetype2 libpng)
# Not by pkg-config, which would add its storage and vCalendar libraries.
find_library(ical_library ical REQUIRED)

# In a batch no file is the main one, so g++ takes each coroutine's frame for a header's.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

add_layer(server_base log OPTIMISE 1 USES codec names spdlog::spdlog)

add_layer(server_gazette gazette OPTIMISE 1 USES frames names PkgConfig::gazette)
file(GLOB templates CONFIGURE_DEPENDS gazette/templates/*)
embed_files(server_gazette gazette_templates ${templates})
set(typefaces unifrakturmaguntia/files/unifrakturmaguntia-latin-400-normal.woff)
foreach(cut latin-700-normal latin-ext-700-normal cyrillic-700-normal latin-400-italic latin-ext-400-italic cyrillic-400-italic)
  list(APPEND typefaces old-standard-tt/files/old-standard-tt-${cut}.woff)
endforeach()
list(TRANSFORM typefaces PREPEND ${PROJECT_SOURCE_DIR}/node_modules/@fontsource/)
embed_files(server_gazette gazette_typefaces ${typefaces})

add_layer(server_games games USES server_base server_gazette frames stored core_bots ${cctz_library})

add_layer(server_store store postgres USES server_base codec Boost::headers PkgConfig::pqxx PkgConfig::sodium Threads::Threads)
file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
embed_files(server_store migrations ${migrations})
# The calls that libpqxx 6.4 and 7.x have in common are deprecated in the latest 7.x.
set_source_files_properties(store/connection.cpp PROPERTIES COMPILE_OPTIONS -Wno-deprecated-declarations)

add_layer(server_photos photos OPTIMISE g USES server_store PkgConfig::turbojpeg)

add_layer(server_net net USES server_base Boost::headers PkgConfig::curl Threads::Threads)
target_compile_definitions(server_net PUBLIC BOOST_ASIO_SEPARATE_COMPILATION BOOST_BEAST_SEPARATE_COMPILATION)
set_source_files_properties(net/boost_sources.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_layer(server_host host USES server_net server_store server_games PkgConfig::prometheus PkgConfig::xxhash)
add_layer(server_notify notify OPTIMISE g USES server_host PkgConfig::crypto ${ical_library})
add_layer(server_api api auth OPTIMISE g USES server_notify server_photos)
add_layer(server_backup backup OPTIMISE g USES server_api)
add_layer(server_cli cli OPTIMISE g USES server_backup tools web_client CLI11::CLI11)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS DESPATCH_VERSION="${PROJECT_VERSION}")

add_executable(despatchbox main.cpp)
target_link_libraries(despatchbox PRIVATE server_cli)
# The C library's allocator took a fifth of the time in play. The sanitisers need their own.
target_link_libraries(despatchbox PRIVATE $<$<CONFIG:Release>:PkgConfig::jemalloc>)
link_first(despatchbox codec core_model core_rules core_view core_bots server_host server_net server_store frames server_games scenario)
