# add_layer(NAME FOLDER [USES target...]) makes a static library of the .cpp files in FOLDER and below.
# USES decides what links; scripts/check-layers decides what may be included.
function(add_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${layer_USES})
endfunction()
