add_cpp_test(property_tests OPTIMISED USES protocol)
set_target_properties(property_tests PROPERTIES UNITY_BUILD ${DESPATCH_UNITY})
