add_layer(scenario_files . USES protocol)
set_target_properties(scenario_files PROPERTIES UNITY_BUILD ${DESPATCH_UNITY} UNITY_BUILD_BATCH_SIZE 0)
# A file is read once, so optimising hard would only lengthen the build.
target_compile_options(scenario_files PRIVATE -Og)
