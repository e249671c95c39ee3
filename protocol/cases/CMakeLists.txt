add_layer(rule_cases . USES protocol)
