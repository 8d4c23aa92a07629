include(CMakePackageConfigHelpers)
set(id io.vuescope.Vuescope)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/vuescope)

install(TARGETS vuescope vuescope-cli)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES ../resources/icons/${id}.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES vuescope.1 vuescope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md ../README.zh-CN.md ../CHANGELOG.md ../THIRD-PARTY.md DESTINATION ${documents})
install(DIRECTORY ../docs ../examples DESTINATION ${documents})
install(FILES ${VUE2_DIR}/LICENSE DESTINATION ${documents} RENAME LICENSE.vue-2)
install(FILES ${VUE3_DIR}/LICENSE DESTINATION ${documents} RENAME LICENSE.vue-3)
if(NOT KF6SyntaxHighlighting_FOUND)
    install(DIRECTORY ${VUESCOPE_LIBRARIES}/share/licenses/ksyntaxhighlighting DESTINATION ${documents})
endif()

# The parser as a CMake package. It is a static library, so QuickJS goes with it.
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Vuescope)
install(TARGETS vuescope-parser EXPORT VuescopeTargets)
# analysis.h, and what it includes.
foreach(header analysis diagnostics/catalogue diagnostics/diagnostic js/syntax_checker options/options text/derived_text text/offset_map text/text_builder
        text/range text/template text/text view/node_id view/render_code view/result)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ../parser/${header}.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/vuescope/parser/${folder})
endforeach()
install(FILES ${QUICKJS_LIBRARY} DESTINATION ${CMAKE_INSTALL_LIBDIR}/vuescope)
install(EXPORT VuescopeTargets NAMESPACE Vuescope:: DESTINATION ${package})
configure_package_config_file(VuescopeConfig.cmake.in VuescopeConfig.cmake
    INSTALL_DESTINATION ${package} PATH_VARS CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(VuescopeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/VuescopeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/VuescopeConfigVersion.cmake
    DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME vuescope)
set(CPACK_PACKAGE_CONTACT "Vuescope maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Shows the syntax tree, render code and warnings of a template as you type,\nand steps through its parse like a debugger.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the programs' libraries do not name them.
string(REGEX MATCH "^[0-9]+\\.[0-9]+" git2_series ${Git2_VERSION})
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, libgit2-${git2_series}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-base-dev")
include(CPack)
