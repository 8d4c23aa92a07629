set(resources ${PROJECT_SOURCE_DIR}/resources)

add_library(vuescope-files STATIC)
vuescope_add_folders(vuescope-files files)
target_link_libraries(vuescope-files PUBLIC Vuescope::Parser)
qt_add_lrelease(vuescope-files QM_FILES_OUTPUT_VARIABLE translations OPTIONS -silent
    TS_FILES ${resources}/translations/vuescope_en.ts ${resources}/translations/vuescope_zh_CN.ts)
qt_add_resources(vuescope-files translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

add_library(vuescope-project STATIC)
vuescope_add_folders(vuescope-project jobs project migration)
set_target_properties(vuescope-project PROPERTIES AUTOMOC ON)
target_link_libraries(vuescope-project PUBLIC vuescope-files PRIVATE PkgConfig::Yaml)
target_include_directories(vuescope-project SYSTEM PUBLIC ${Git2_INCLUDE_DIRS})

add_executable(vuescope-cli)
vuescope_add_folders(vuescope-cli cli)
target_link_libraries(vuescope-cli PRIVATE vuescope-project)

# Everything but main(), so that tests and the benchmark drive the real window.
add_library(vuescope-window STATIC)
vuescope_add_folders(vuescope-window
    widgets find storage document inspection typing editor tree details render preview problems options stepper folder versions
    help window)
set_target_properties(vuescope-window PROPERTIES AUTOMOC ON)
target_link_libraries(vuescope-window PUBLIC vuescope-project Qt6::Widgets Qt6::DBus ${VUESCOPE_HIGHLIGHTING}
    PRIVATE Qt6::Svg PkgConfig::Pcre2)

file(GLOB bundled CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/examples/*)
qt_add_resources(vuescope-window bundled PREFIX / BASE ${resources} FILES ${bundled})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(vuescope-window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
file(GLOB_RECURSE vue2_source ${VUE2_DIR}/src/*.ts)
qt_add_resources(vuescope-window vue2 PREFIX /vue/2.7.16 BASE ${VUE2_DIR} FILES ${vue2_source})
qt_add_resources(vuescope-window vue3 PREFIX /vue/3.5.49 BASE ${VUE3_DIR} FILES ${VUE3_DIR}/dist/vue.esm-browser.js)
# KSyntaxHighlighting looks for a program's own definitions under this prefix.
qt_add_resources(vuescope-window syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE ${resources}/syntax
    FILES ${resources}/syntax/vuescope-vue.xml ${resources}/syntax/vuescope-pug.xml)

add_executable(vuescope main.cpp)
target_link_libraries(vuescope PRIVATE vuescope-window)
