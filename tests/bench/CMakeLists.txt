find_package(Threads REQUIRED)

# Only scripts/bench builds it.
add_executable(load EXCLUDE_FROM_ALL dialect.cpp house.cpp link.cpp main.cpp tally.cpp)
target_link_libraries(load PRIVATE Boost::headers fmt::fmt Threads::Threads)
batch(load)
