add_layer(codec codec USES core_model nlohmann_json::nlohmann_json)
