add_library(vuescope-files STATIC)
vuescope_add_folders(vuescope-files files)
target_link_libraries(vuescope-files PUBLIC Vuescope::Parser)

add_executable(vuescope-cli)
vuescope_add_folders(vuescope-cli cli)
target_link_libraries(vuescope-cli PRIVATE vuescope-files)
