pathglass_layer(core PLAIN FOLDERS grid search trace)
pathglass_layer(formats FOLDERS formats USES pathglass::core Qt6::Gui)
