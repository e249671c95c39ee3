find_program(NODE NAMES node nodejs REQUIRED)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/site)
set(site ${folder}/index.html ${folder}/app.js ${folder}/app.css ${folder}/icon.svg)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS generated/* src/* static/* tools/*)

add_custom_command(
  OUTPUT ${site}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/tools/build.mjs ${folder}
  DEPENDS ${sources} tsconfig.json ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Bundling the web client"
  VERBATIM)

add_library(web_client STATIC)
target_include_directories(web_client PUBLIC ${PROJECT_SOURCE_DIR})
embed_files(web_client client ${site})
