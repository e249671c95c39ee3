add_cpp_test(property_tests OPTIMISED USES server_games)
