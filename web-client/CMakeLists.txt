find_program(NODE NAMES node nodejs REQUIRED)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/site)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS generated/* src/* static/* tools/* worker/* ${PROJECT_SOURCE_DIR}/docs/*.md)

add_library(web_client STATIC)
target_include_directories(web_client PUBLIC ${PROJECT_SOURCE_DIR})
embed_folder(web_client client ${folder}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/tools/build.mjs ${folder}
  DEPENDS ${sources} tsconfig.json ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Bundling the web client")
