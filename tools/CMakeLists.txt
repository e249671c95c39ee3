add_layer(tools cases simulation OPTIMISE g USES server_games)
