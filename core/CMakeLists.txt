find_package(muparser REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(YamlCpp REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)

pathglass_layer(core PLAIN FOLDERS grid search trace edit explain generate check lab units)
pathglass_layer(formats FOLDERS formats formats/levels USES pathglass::core Qt6::Gui)
target_link_libraries(pathglass_formats PRIVATE ZLIB::ZLIB PkgConfig::Zstd PkgConfig::YamlCpp muparser::muparser)
