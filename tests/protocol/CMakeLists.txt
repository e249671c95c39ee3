add_cpp_test(protocol_tests USES server_games)
add_subdirectory(cost)

add_dependencies(cpp_tests describe_formats)
function(add_generated_file_test format file)
  add_test(NAME generated_${format}_is_current
    COMMAND sh -c "\"$0\" $1 | diff -u $2 - || { echo \"Run: describe_formats $1 > $2\"; exit 1; }"
      $<TARGET_FILE:describe_formats> ${format} ${file}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()
add_generated_file_test(typescript web-client/generated/protocol.ts)
add_generated_file_test(protocol docs/schema/protocol.json)
add_generated_file_test(stored docs/schema/stored.json)
