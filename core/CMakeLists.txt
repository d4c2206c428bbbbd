pathglass_layer(core PLAIN FOLDERS grid search trace edit explain)
find_package(muparser REQUIRED)
pathglass_layer(formats FOLDERS formats USES pathglass::core Qt6::Gui)
target_link_libraries(pathglass_formats PRIVATE muparser::muparser)
