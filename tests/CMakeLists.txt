add_executable(vuescope-bench)
vuescope_add_folders(vuescope-bench benchmarks)
target_link_libraries(vuescope-bench PRIVATE vuescope-window Qt6::Test)
