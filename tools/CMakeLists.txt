add_layer(rule_cases cases BATCH 0 USES server_games)
# Its time goes in the rules, so optimising hard would only lengthen the build.
target_compile_options(rule_cases PRIVATE -Og)

add_layer(simulation simulation BATCH 0 USES server_games)
