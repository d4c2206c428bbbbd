cmake_minimum_required(VERSION 3.25)
project(guard LANGUAGES CXX)

if(PATHGLASS_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(pathglass GIT_REPOSITORY ${PATHGLASS_REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(pathglass)
else()
    find_package(pathglass 0.1 REQUIRED)
endif()

add_executable(guard guard.cpp)
target_link_libraries(guard PRIVATE pathglass::core)
