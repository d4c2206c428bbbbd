# Makes the target pathglass a Windows program.

# The macros of windows.h must not reach the rest of a folder that is compiled as one file.
set_source_files_properties(
    ${PROJECT_SOURCE_DIR}/app/commands/arguments.cpp
    ${PROJECT_SOURCE_DIR}/app/commands/console.cpp
    ${PROJECT_SOURCE_DIR}/widgets/programs/process_family.cpp
    TARGET_DIRECTORY pathglass_commands pathglass_programs PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Qt defines _UNICODE, at which muParser's headers would expect a library built for wide strings.
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/formats/formula_parser.cpp TARGET_DIRECTORY pathglass_formats
    PROPERTIES COMPILE_OPTIONS -U_UNICODE SKIP_PRECOMPILE_HEADERS ON)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/pathglass.svg)
foreach(size 16 20 24 32 40 48 64 256)
    add_custom_command(OUTPUT icon-${size}.png COMMAND ${RSVG_CONVERT} -w ${size} -o icon-${size}.png ${icon} DEPENDS ${icon})
    list(APPEND icon_sizes icon-${size}.png)
endforeach()
add_custom_command(OUTPUT pathglass.ico COMMAND ${ICOTOOL} --create -o pathglass.ico ${icon_sizes} DEPENDS ${icon_sizes})

enable_language(RC)
configure_file(${PROJECT_SOURCE_DIR}/resources/windows/pathglass.rc.in pathglass.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/pathglass.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/pathglass.ico;${PROJECT_SOURCE_DIR}/resources/windows/pathglass.manifest")
target_sources(pathglass PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pathglass.rc)

# A program either always has a console, or is never waited for by a prompt. So pathglass.exe is the second kind, for a
# double click, and pathglass.com, which a prompt finds first, is a copy marked as the first.
set_target_properties(pathglass PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
add_custom_command(TARGET pathglass POST_BUILD
    COMMAND ${CMAKE_OBJCOPY} --subsystem console $<TARGET_FILE:pathglass> $<TARGET_FILE_DIR:pathglass>/pathglass.com)
