add_layer(core_model model USES Boost::headers fmt::fmt)
add_layer(core_tactics tactics USES core_model)
add_layer(core_rules rules USES core_tactics core_model)
add_layer(core_view view USES core_rules)
