add_cpp_test(rule_case_tests USES tools)
target_compile_definitions(rule_case_tests PRIVATE CASES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
link_first(rule_case_tests codec core_model core_rules core_view core_bots server_games)
