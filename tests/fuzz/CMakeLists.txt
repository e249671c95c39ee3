option(DESPATCH_FUZZ "Build the libFuzzer targets" OFF)
if(NOT DESPATCH_FUZZ)
  return()
endif()

# Its branches are no coverage of the program's.
add_library(fuzz_mutator OBJECT mutator.cpp)
target_compile_options(fuzz_mutator PRIVATE -fno-sanitize=all -O2)

# add_fuzzer(NAME USES target...) makes fuzz_NAME of NAME.cpp.
function(add_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzzer "" "" USES)
  add_executable(fuzz_${name} entry.cpp ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_mutator ${fuzzer_USES})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  batch(fuzz_${name})
endfunction()

add_fuzzer(frame USES frames)
add_fuzzer(scenario USES stored)
add_fuzzer(import USES stored)
