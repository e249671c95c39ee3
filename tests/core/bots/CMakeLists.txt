add_cpp_test(bot_tests USES tools)
