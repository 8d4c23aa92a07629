# Profile-guided optimisation. The parser's sources are compiled once more with counters, into a trainer that runs over a
# library of components. The counts then guide the real compile. They change no result, only speed.
if(NOT VUESCOPE_PROFILE OR NOT CMAKE_BUILD_TYPE STREQUAL Release OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    function(vuescope_guide_by_profile)
    endfunction()
    return()
endif()

# Usage: vuescope_guide_by_profile(TARGET...), in the folder that defines them.
function(vuescope_guide_by_profile)
    find_path(TRAINING_DIR components/button/index.vue PATH_SUFFIXES share/mand-mobile-2.7.0 REQUIRED)
    set(objects ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles)
    set(counts ${PROJECT_BINARY_DIR}/profile)
    # By default, the identity of a function includes the path of its object file.
    set(numbered --param=profile-func-internal-id=1)

    set(trainer vuescope-trainer)
    add_executable(${trainer} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/trainer/main.cpp)
    set_target_properties(${trainer} PROPERTIES UNITY_BUILD ${VUESCOPE_UNITY} UNITY_BUILD_MODE GROUP
        EXPORT_COMPILE_COMMANDS OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    vuescope_compile_as_parser(${trainer})
    target_precompile_headers(${trainer} PRIVATE ${VUESCOPE_COMMON_HEADERS})
    target_compile_options(${trainer} PRIVATE -fPIC -fprofile-generate=${counts} ${numbered}
        -fprofile-prefix-path=${objects}/${trainer}.dir)
    target_link_options(${trainer} PRIVATE -fprofile-generate)
    target_link_libraries(${trainer} PRIVATE Qt6::Core ${QUICKJS_LIBRARY} m ${CMAKE_DL_LIBS})
    target_include_directories(${trainer} SYSTEM PRIVATE ${QUICKJS_INCLUDE_DIR})

    # A fixed seed for Qt's hashes makes the counts, and so the programs, the same in each build.
    add_custom_command(OUTPUT ${counts}/done
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${counts}
        COMMAND ${CMAKE_COMMAND} -E env QT_HASH_SEED=0 $<TARGET_FILE:${trainer}> ${TRAINING_DIR}
        COMMAND ${CMAKE_COMMAND} -E touch ${counts}/done
        DEPENDS ${trainer}
        COMMENT "Counting what the parser does with real components")
    add_custom_target(vuescope-profile DEPENDS ${counts}/done)

    foreach(target IN LISTS ARGN)
        get_target_property(sources ${target} SOURCES)
        target_sources(${trainer} PRIVATE ${sources})
        target_include_directories(${trainer} PRIVATE ${PROJECT_BINARY_DIR}/headers/${target})
        # Partial training leaves what the trainer never ran optimised for speed, as it would be without a profile.
        # The two warnings vary with the counts. The trainer's own compile keeps the second.
        target_compile_options(${target} PRIVATE -fprofile-use=${counts} ${numbered}
            -fprofile-prefix-path=${objects}/${target}.dir -fprofile-partial-training -Wno-missing-profile
            -Wno-maybe-uninitialized)
        add_dependencies(${target} vuescope-profile)
    endforeach()
endfunction()
