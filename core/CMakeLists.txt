find_package(Threads REQUIRED)
file(GLOB methods LIST_DIRECTORIES ON CONFIGURE_DEPENDS methods/*)
list(FILTER methods EXCLUDE REGEX "\\.(h|cpp)$")
pathglass_layer(core PLAIN FOLDERS memory threads world load query search/log search/open search/engine smoothing ${methods} methods
    search trace edit explain audit generate homework check fog lab units ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(pathglass_core PUBLIC Threads::Threads)
target_compile_features(pathglass_core PUBLIC cxx_std_20)
# A game may link it into a shared library. Calls within it are still inlined.
set_target_properties(pathglass_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(pathglass_core PRIVATE
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<PLATFORM_ID:Windows>>>:-fno-semantic-interposition>)
# A square root that may set errno cannot be vectorised.
target_compile_options(pathglass_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno>)

if(NOT PATHGLASS_APP)
    return()
endif()

find_package(muparser REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS graph)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(YamlCpp REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
pathglass_layer(document FOLDERS document USES pathglass::core Qt6::Gui)
pathglass_layer(formats FOLDERS formats formats/native formats/maps formats/levels formats/levels/tiled
    formats/levels/ldtk formats/levels/godot formats/levels/text formats/graphs formats/logs USES pathglass::document)
target_link_libraries(pathglass_formats PRIVATE ZLIB::ZLIB PkgConfig::Zstd PkgConfig::YamlCpp muparser::muparser Boost::graph)
