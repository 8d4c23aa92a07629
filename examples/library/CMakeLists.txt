cmake_minimum_required(VERSION 4.4)
project(Example LANGUAGES CXX)

find_package(Vuescope 1.0 REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE Vuescope::Parser)
