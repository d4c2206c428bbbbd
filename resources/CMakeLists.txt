file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.pathglass *.qss *.xml)
list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
list(JOIN files "\n" entries)
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource>\n@entries@\n</qresource></RCC>\n" @ONLY)
qt_add_resources(generated ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc)

# An object library, because a linker drops an archive member that nothing refers to.
add_library(pathglass_resources OBJECT ${generated})
target_link_libraries(pathglass_resources PUBLIC Qt6::Core)
