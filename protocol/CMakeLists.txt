add_layer(codec codec USES core_model nlohmann_json::nlohmann_json)
# In any other layer the upgraders would compile the JSON library a second time.
file(GLOB event_upgraders CONFIGURE_DEPENDS stored/upgrades/event*.cpp)
target_sources(codec PRIVATE schema/shape.cpp ${event_upgraders})

add_executable(describe_formats EXCLUDE_FROM_ALL schema/main.cpp schema/json_schema.cpp schema/typescript.cpp)
target_link_libraries(describe_formats PRIVATE codec)
# It runs once and briefly, so optimising it would only lengthen the build.
target_compile_options(describe_formats PRIVATE -O0)
batch(describe_formats)

pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)
add_layer(names names OPTIMISE 1 USES core_model PkgConfig::icu)

add_layer(frames frames USES codec core_view stored)
# The editor waits on the checker at every pause in typing.
add_layer(scenario scenario OPTIMISE 1 USES codec names core_rules)
add_layer(stored stored OPTIMISE g USES scenario PkgConfig::sodium)
get_target_property(stored_sources stored SOURCES)
list(REMOVE_ITEM stored_sources ${event_upgraders})
set_target_properties(stored PROPERTIES SOURCES "${stored_sources}")
# Every command writes events, and opening a campaign reads them.
set_source_files_properties(stored/events.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/scenarios/*.json)
embed_files(stored scenarios ${scenarios})

# A snapshot, or an index of the history, is read only by a program that would have made the same one from the events.
file(GLOB_RECURSE model CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/model/*pp stored/upgrades/*pp
  ${PROJECT_SOURCE_DIR}/core/view/log/*pp ${PROJECT_SOURCE_DIR}/core/view/dossier.*pp ${PROJECT_SOURCE_DIR}/server/games/history_index.*pp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${model})
set(model_hash "")
foreach(file IN LISTS model)
  file(SHA256 ${file} file_hash)
  string(SHA256 model_hash "${model_hash}${file_hash}")
endforeach()
file(CONFIGURE OUTPUT model.sha256 CONTENT ${model_hash})
embed_files(stored model_hash ${CMAKE_CURRENT_BINARY_DIR}/model.sha256)
