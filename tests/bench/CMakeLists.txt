# Only scripts/bench builds it.
file(GLOB sources CONFIGURE_DEPENDS generator/*.cpp)
add_executable(load EXCLUDE_FROM_ALL ${sources})
target_link_libraries(load PRIVATE fmt::fmt)
batch(load)
