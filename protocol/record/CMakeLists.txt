add_layer(records . USES scenario_files)
set_target_properties(records PROPERTIES UNITY_BUILD ${DESPATCH_UNITY} UNITY_BUILD_BATCH_SIZE 0)
# A record is read once, so optimising hard would only lengthen the build.
target_compile_options(records PRIVATE -Og)
