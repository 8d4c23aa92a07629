add_library(vuescope-parser STATIC)
add_library(Vuescope::Parser ALIAS vuescope-parser)
vuescope_add_folders(vuescope-parser . text options diagnostics trace scan source tree optimize codegen check describe compare query migrate fix)
set_target_properties(vuescope-parser PROPERTIES EXPORT_NAME Parser POSITION_INDEPENDENT_CODE ON)
target_compile_features(vuescope-parser PUBLIC cxx_std_20)
target_compile_options(vuescope-parser PRIVATE -fno-semantic-interposition $<$<CONFIG:Release>:-O3>)
target_include_directories(vuescope-parser PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/vuescope>)
target_include_directories(vuescope-parser SYSTEM PRIVATE ${QUICKJS_INCLUDE_DIR} ${SIMDE_INCLUDE_DIR})
target_link_libraries(vuescope-parser PUBLIC Qt6::Core
    PRIVATE "$<BUILD_INTERFACE:${QUICKJS_LIBRARY}>" $<INSTALL_INTERFACE:Vuescope::QuickJS> m ${CMAKE_DL_LIBS})
