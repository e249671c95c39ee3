set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Assertions stay on in every build.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -fno-plt")
add_compile_definitions(_GLIBCXX_ASSERTIONS)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
# Only under the compiler that CI uses: another's new warning should not stop a club from building.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12[.]")
  add_compile_options(-Werror)
endif()
# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these falsely inside std::string, std::optional and std::variant when it optimises.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # The compiler otherwise spends a tenth of its time collecting its own garbage.
  add_compile_options(--param=ggc-min-heapsize=400000)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

option(DESPATCH_UNITY "Compile small files in batches" ON)
