# Profile-guided optimisation. The parser's sources are compiled once more with counters, into a trainer that runs over a
# library of components. The counts then guide the real compile.  They change no result, only speed.
# A unit that an edit leaves alone keeps its earlier counts, so figures to publish need a clean build.

# Usage: vuescope_guide_by_profile(TARGET...), in the folder that defines them.
function(vuescope_guide_by_profile)
    if(NOT (VUESCOPE_PROFILE AND VUESCOPE_UNITY AND CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_COMPILER_ID STREQUAL GNU))
        return()
    endif()
    find_path(TRAINING_DIR components/button/index.vue PATH_SUFFIXES share/mand-mobile-2.7.0 REQUIRED)
    set(counts ${PROJECT_BINARY_DIR}/profile)
    # By default, the identity of a function includes the path of its object file.
    set(numbered --param=profile-func-internal-id=1)

    set(trainer vuescope-trainer)
    add_executable(${trainer} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/trainer/main.cpp)
    set_target_properties(${trainer} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    vuescope_compile_as_parser(${trainer})
    target_precompile_headers(${trainer} PRIVATE ${VUESCOPE_COMMON_HEADERS})
    target_compile_options(${trainer} PRIVATE -fPIC -fprofile-generate ${numbered})
    target_link_options(${trainer} PRIVATE -fprofile-generate)
    target_link_libraries(${trainer} PRIVATE Qt6::Core ${QUICKJS_LIBRARY} m ${CMAKE_DL_LIBS})
    target_include_directories(${trainer} SYSTEM PRIVATE ${QUICKJS_INCLUDE_DIR})

    set(copies "")
    foreach(target IN LISTS ARGN)
        get_target_property(sources ${target} SOURCES)
        target_sources(${trainer} PRIVATE ${sources})
        target_include_directories(${trainer} PRIVATE ${PROJECT_BINARY_DIR}/headers/${target})
        # Partial training leaves what the trainer never ran optimised for speed, as it would be without a profile.
        # The warning varies with the counts, and the trainer's own compile keeps it.
        target_compile_options(${target} PRIVATE -fprofile-use -fprofile-partial-training ${numbered}
            -Wno-maybe-uninitialized)
        add_dependencies(${target} vuescope-profile)
        # GCC looks for the counts beside each object file.
        list(APPEND copies COMMAND ${CMAKE_COMMAND} -E copy_directory ${counts} CMakeFiles/${target}.dir/Unity)
    endforeach()

    # Both compiles must see the same paths, so ccache may not shorten them for one.
    list(TRANSFORM CMAKE_CXX_COMPILER_LAUNCHER REPLACE "^CCACHE_BASEDIR=.*" CCACHE_BASEDIR= OUTPUT_VARIABLE launcher)
    set_target_properties(${trainer} ${ARGN} PROPERTIES CXX_COMPILER_LAUNCHER "${launcher}")

    add_custom_command(OUTPUT ${counts}/done
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${counts}
        COMMAND ${CMAKE_COMMAND} -E env GCOV_PREFIX=${counts}  GCOV_PREFIX_STRIP=99 $<TARGET_FILE:${trainer}> ${TRAINING_DIR}
        ${copies}
        COMMAND ${CMAKE_COMMAND} -E touch ${counts}/done
        DEPENDS ${trainer}
        COMMENT "Counting what the parser does with real components")
    add_custom_target(vuescope-profile DEPENDS ${counts}/done)
endfunction()
