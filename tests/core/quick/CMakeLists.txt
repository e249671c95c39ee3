add_cpp_test(quick_battle_tests USES tools)
