cmake_minimum_required(VERSION 4.4)
project(Vuescope VERSION 1.0.0 DESCRIPTION "Inspector for Vue templates" LANGUAGES CXX)

option(VUESCOPE_WERROR "Treat compiler warnings as errors" OFF)
option(VUESCOPE_UNITY "Compile each folder as one unit" ON)
set(VUESCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(CTest)
include(Toolchain)
include(Dependencies)

add_subdirectory(parser)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
