cmake_minimum_required(VERSION 3.25)
project(Pathglass VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(PATHGLASS_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Layers.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(resources)
add_subdirectory(app)

if(PATHGLASS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
