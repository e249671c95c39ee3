add_cpp_test(tactics_tests USES stored core_view)
