# tools/build puts the libraries that the system lacks into the user's cache.
if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(VUESCOPE_LIBRARIES "$ENV{HOME}/.cache/vuescope/libraries")
else()
    set(VUESCOPE_LIBRARIES "$ENV{XDG_CACHE_HOME}/vuescope/libraries")
endif()
list(APPEND CMAKE_PREFIX_PATH ${VUESCOPE_LIBRARIES})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Widgets Network Svg Test LinguistTools)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(VUESCOPE_HIGHLIGHTING KF6::SyntaxHighlighting)
else()
    # Release 5.103 keeps its old package name when it is built for Qt 6.
    find_package(KF5SyntaxHighlighting 5.103 REQUIRED PATHS ${CMAKE_PREFIX_PATH} NO_DEFAULT_PATH)
    set(VUESCOPE_HIGHLIGHTING KF5::SyntaxHighlighting)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(Git2 REQUIRED libgit2>=1.5)
pkg_check_modules(Pcre2 REQUIRED IMPORTED_TARGET libpcre2-16>=10.38)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1)

find_path(VUE2_DIR dist/vue.runtime.js PATH_SUFFIXES share/vue-2.7.16 REQUIRED)
find_path(VUE3_DIR dist/vue.runtime.global.js PATH_SUFFIXES share/vue-3.5.49 REQUIRED)

find_path(SIMDE_INCLUDE_DIR simde/x86/sse2.h REQUIRED)
find_path(QUICKJS_INCLUDE_DIR quickjs/quickjs.h REQUIRED)
find_library(QUICKJS_LIBRARY libquickjs.a PATH_SUFFIXES quickjs REQUIRED)
