if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Vuescope needs GCC 16 or newer, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()
set(CMAKE_CXX_STANDARD 23)
# There are no modules, and a file that is scanned for them leaves its folder's unit.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(VUESCOPE_SANITIZE)
    add_compile_options(-fsanitize=${VUESCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${VUESCOPE_SANITIZE})
else()
    # Debian's own C++ library is older than the compiler's, and the programs must run where only it is installed.
    add_link_options(-static-libstdc++ -static-libgcc)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough $<$<BOOL:${VUESCOPE_WERROR}>:-Werror>)
add_compile_definitions(QT_NO_KEYWORDS VUESCOPE_VERSION="${PROJECT_VERSION}")

# Lets `target` and those who link it include the headers in `folder`. The project's root is on no include path:
# each target has a folder of links instead, so an include against the direction of the links does not compile.
function(vuescope_expose_headers target folder)
    set(root ${PROJECT_BINARY_DIR}/headers/${target})
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
    file(GLOB headers RELATIVE ${folder} ${folder}/*.h ${folder}/*.inc)
    file(MAKE_DIRECTORY ${root}/${name})
    foreach(header IN LISTS headers)
        if(NOT IS_SYMLINK ${root}/${name}/${header})
            file(CREATE_LINK ${folder}/${header} ${root}/${name}/${header} SYMBOLIC)
        endif()
    endforeach()
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# Defines `name`, a std::string_view in the namespace `vuescope::embedded`, as the text of the files that follow.
function(vuescope_embed target name)
    set(text "")
    foreach(path IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH path)
        file(READ ${path} part)
        string(APPEND text "${part}\n;\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    set(source ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
using namespace std::string_view_literals;
namespace vuescope::embedded {
extern const std::string_view @name@ = R"embedded(@text@)embedded"sv;
}
]])
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
    target_sources(${target} PRIVATE ${source})
endfunction()

# Adds the sources in `folders` to `target`. Each folder is compiled as one unit: that reads Qt's headers once, for
# the compiler and for clang-tidy, and lets a stage's small functions be inlined across its files.
function(vuescope_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${VUESCOPE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE OUTPUT_VARIABLE path)
        file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
        vuescope_expose_headers(${target} ${path})
    endforeach()
endfunction()
