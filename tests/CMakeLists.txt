find_package(doctest REQUIRED)

add_custom_target(cpp_tests)

add_library(test_main OBJECT EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)
target_compile_options(test_main PRIVATE -O0)

# add_cpp_test(NAME [OPTIMISED] [USES target...]) makes a doctest program of the .cpp files in this folder, which
# `cpp_tests` builds and CTest runs. Its own code is left unoptimised, for a shorter build, unless it says OPTIMISED.
function(add_cpp_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test OPTIMISED "" USES)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${name} PRIVATE test_main ${test_USES})
  batch(${name})
  if(NOT test_OPTIMISED)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  add_dependencies(cpp_tests ${name})
  add_test(NAME ${name} COMMAND ${name})
  # Only so that an endless loop fails the run.
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt core/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
