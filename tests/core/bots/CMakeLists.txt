add_cpp_test(bot_tests USES rule_cases simulation)
set_target_properties(bot_tests PROPERTIES UNITY_BUILD ${DESPATCH_UNITY})
