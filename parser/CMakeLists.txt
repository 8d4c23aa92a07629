# Each layer sees its own headers and those of the layers that it links, and no others.
function(vuescope_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;USES;HIDES")
    set(target vuescope-${name})
    add_library(${target} OBJECT)
    vuescope_add_folders(${target} ${layer_FOLDERS})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition $<$<CONFIG:Release>:-O3>)
    target_include_directories(${target} SYSTEM PUBLIC ${SIMDE_INCLUDE_DIR})
    list(TRANSFORM layer_USES PREPEND vuescope-)
    list(TRANSFORM layer_HIDES PREPEND vuescope-)
    target_link_libraries(${target} PUBLIC Qt6::Core ${layer_USES} PRIVATE ${layer_HIDES})
endfunction()

vuescope_add_layer(text FOLDERS text options diagnostics)
vuescope_add_layer(js FOLDERS js USES text)
vuescope_add_layer(view FOLDERS view USES js)
vuescope_add_layer(source FOLDERS source source/pug source/server USES view)
vuescope_add_layer(vue2 FOLDERS vue2 vue2/scan vue2/tree vue2/optimize vue2/codegen vue2/check vue2/describe
    vue2/plugin USES view)
vuescope_add_layer(vue3 FOLDERS vue3 vue3/tree vue3/scan vue3/script vue3/transform vue3/codegen vue3/describe
    USES view)
vuescope_add_layer(inspect FOLDERS inspect inspect/compare inspect/query inspect/expressions USES view)
vuescope_add_layer(migrate FOLDERS migrate migrate/fix migrate/upgrade USES source inspect HIDES vue2)
vuescope_add_layer(run FOLDERS run run/sample USES source inspect)
vuescope_add_layer(entry FOLDERS . USES migrate run HIDES vue2 vue3)
vuescope_embed(vuescope-js sandboxScript js/sandbox.js)
vuescope_embed(vuescope-vue2 pluginHost vue2/plugin/host.js)
vuescope_embed(vuescope-run vue2Preview run/scripts/dom.js ${VUE2_DIR}/dist/vue.runtime.js run/scripts/stage.js
    run/scripts/vue2.js run/scripts/behaviour.js)
vuescope_embed(vuescope-run vue3Preview run/scripts/dom.js ${VUE3_DIR}/dist/vue.runtime.global.js run/scripts/stage.js
    run/scripts/vue3.js run/scripts/behaviour.js)
target_include_directories(vuescope-js SYSTEM PRIVATE ${QUICKJS_INCLUDE_DIR})

add_library(vuescope-parser STATIC)
add_library(Vuescope::Parser ALIAS vuescope-parser)
set_target_properties(vuescope-parser PROPERTIES EXPORT_NAME Parser)
target_compile_features(vuescope-parser PUBLIC cxx_std_20)
foreach(layer text js view source vue2 vue3 inspect migrate run entry)
    target_sources(vuescope-parser PRIVATE $<TARGET_OBJECTS:vuescope-${layer}>)
endforeach()
target_include_directories(vuescope-parser PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/vuescope>)
target_link_libraries(vuescope-parser PUBLIC Qt6::Core INTERFACE $<BUILD_INTERFACE:vuescope-entry>
    PRIVATE "$<BUILD_INTERFACE:${QUICKJS_LIBRARY}>" $<INSTALL_INTERFACE:Vuescope::QuickJS> m ${CMAKE_DL_LIBS})
