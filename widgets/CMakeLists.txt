pathglass_layer(text FOLDERS text USES pathglass::formats)
