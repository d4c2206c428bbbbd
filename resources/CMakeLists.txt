file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.pathglass *.qss *.xml)
add_library(pathglass_resources STATIC)
target_link_libraries(pathglass_resources PUBLIC Qt6::Core)
qt_add_resources(pathglass_resources resources PREFIX / FILES ${files})
