add_layer(simulation . USES protocol)
