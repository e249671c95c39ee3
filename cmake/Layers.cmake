# batch(TARGET) compiles a target's files as one. Most of a small file's compile time goes on the headers and templates
# that it shares with the others. Names in unnamed namespaces must therefore differ within a target.
function(batch name)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${DESPATCH_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# add_layer(NAME FOLDER... [OPTIMISE level] [USES target...]) makes a static library of the .cpp files in those folders.
# USES decides what links; scripts/check-layers decides what may be included. OPTIMISE lowers the release's -O2 for
# a layer that spends its time in others, where it would only lengthen the build.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" OPTIMISE USES)
  list(TRANSFORM layer_UNPARSED_ARGUMENTS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer_UNPARSED_ARGUMENTS})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${layer_USES})
  batch(${name})
  if(layer_OPTIMISE)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O${layer_OPTIMISE}>)
  endif()
endfunction()

# Of a template's copies the linker keeps the first that it meets, even an unoptimised one. This puts the objects of
# optimised layers ahead of the rest of a program.
function(link_first program)
  foreach(layer IN LISTS ARGN)
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${layer}>)
  endforeach()
endfunction()
