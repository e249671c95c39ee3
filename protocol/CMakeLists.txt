add_layer(codec codec USES core_model nlohmann_json::nlohmann_json)

add_executable(describe_formats EXCLUDE_FROM_ALL schema/main.cpp schema/json_schema.cpp schema/typescript.cpp)
target_link_libraries(describe_formats PRIVATE codec)
# It runs once and briefly, so optimising it would only lengthen the build.
target_compile_options(describe_formats PRIVATE -O0)
batch(describe_formats)

add_layer(frames frames USES codec core_view)
add_layer(stored stored scenario OPTIMISE g USES codec core_rules PkgConfig::sodium)
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/scenarios/*.json)
embed_files(stored scenarios ${scenarios})
