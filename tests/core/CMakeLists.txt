add_cpp_test(core_tests USES tools)
