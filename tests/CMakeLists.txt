add_library(vuescope-test-support STATIC)
vuescope_add_folders(vuescope-test-support support)
target_link_libraries(vuescope-test-support PUBLIC vuescope-project Qt6::Test)
target_compile_definitions(vuescope-test-support PRIVATE VUESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Built with every preset, so that the linters see it. Only the fuzz preset can link it.
add_library(vuescope-fuzz-target OBJECT fuzz/fuzz_target.cpp)
target_link_libraries(vuescope-fuzz-target PUBLIC vuescope-test-support)
if(VUESCOPE_SANITIZE MATCHES fuzzer)
    add_executable(vuescope-fuzz)
    target_link_libraries(vuescope-fuzz PRIVATE vuescope-fuzz-target -fsanitize=fuzzer)
    return()
endif()

add_executable(vuescope-bench)
vuescope_add_folders(vuescope-bench benchmarks)
target_link_libraries(vuescope-bench PRIVATE vuescope-window Qt6::Test)

# One program for each folder, and one test for each NAME_test.cpp in it.
function(vuescope_add_suites folder)
    set(program test-${folder})
    add_executable(${program})
    vuescope_add_folders(${program} ${folder})
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE vuescope-test-support ${ARGN})
    # Qt 6.8's QTRY macros narrow an integer.
    target_compile_options(${program} PRIVATE -Wno-conversion)
    file(GLOB suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*_test.cpp)
    foreach(suite IN LISTS suites)
        string(REPLACE _test.cpp "" name ${suite})
        add_test(NAME ${folder}/${name} COMMAND ${program} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

vuescope_add_suites(parser)
vuescope_add_suites(cli)
vuescope_add_suites(window vuescope-window)
add_dependencies(test-cli vuescope-cli)
target_compile_definitions(test-cli PRIVATE VUESCOPE_CLI="$<TARGET_FILE:vuescope-cli>")
target_compile_definitions(test-window PRIVATE VUESCOPE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# These compare with Vue and eslint-plugin-vue, which they install into the user's cache on first use.
function(vuescope_add_node_test name script)
    add_test(NAME ${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${script} --cli $<TARGET_FILE:vuescope-cli>)
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK npm-cache TIMEOUT 600 ENVIRONMENT "LC_ALL=C.UTF-8;LANGUAGE=")
endfunction()

vuescope_add_node_test(conformance conformance/compare.js)
vuescope_add_node_test(migration/findings migration/findings.js)
vuescope_add_node_test(migration/fixes migration/fixes.js)
vuescope_add_node_test(migration/claims migration/claims.js)
vuescope_add_node_test(migration/advice migration/advice.js)

if(NOT VUESCOPE_SANITIZE)
    add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${PROJECT_BINARY_DIR})
endif()
