# A copy of the parser that calls the test at every branch, so that its work is counted and not timed.
add_library(counted_parser OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/protocol/codec/node.cpp
            ${PROJECT_SOURCE_DIR}/protocol/codec/writer.cpp)
target_include_directories(counted_parser PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(counted_parser PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(counted_parser PRIVATE -O0 -fsanitize-coverage=trace-pc)

add_cpp_test(parser_cost_tests USES counted_parser)
