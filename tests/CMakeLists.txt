# Registers the tests. ./jam test leaves those labelled `bench` or `slow` to ./jam test --all.

add_test(NAME bench/tick COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${game}_program>"
                                 -P "${PROJECT_SOURCE_DIR}/cmake/time_tick.cmake")
set_tests_properties(bench/tick PROPERTIES LABELS bench RUN_SERIAL ON TIMEOUT 600)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(cmocka QUIET IMPORTED_TARGET GLOBAL cmocka)
endif()
if(NOT cmocka_FOUND OR WIN32)
    message(STATUS "The tests are left out: they need cmocka and a POSIX system")
    return()
endif()

add_library(test_support OBJECT support/test.c)
target_include_directories(test_support PUBLIC support)
define_path(test_support PUBLIC SOURCE_ASSETS "${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(test_support PUBLIC lib PkgConfig::cmocka)

# Mesa would otherwise hand out OpenGL 4.5, and hide what 3.3 lacks.
set(TEST_ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330
                     SDL_AUDIODRIVER=dummy)

# Registers a command as a test, with a label and a time limit.
function(add_labelled_test name label)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS "${label}" TIMEOUT 600
                                            ENVIRONMENT "${TEST_ENVIRONMENT}")
endfunction()

# Makes each test_NAME.c in the calling folder a program linked to `library`, and the test
# FOLDER/NAME. Its label is `unit`, unless the file has a line such as "// Label: play".
# The program's target is test_${group}_NAME. FIXTURES is the path of the folder's fixtures/.
function(add_c_tests library)
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    get_filename_component(group "${CMAKE_CURRENT_BINARY_DIR}" NAME)
    set(group ${group} PARENT_SCOPE)
    find_sources(files "${CMAKE_CURRENT_SOURCE_DIR}")
    list(FILTER files INCLUDE REGEX "/${folder}/test_[^/]*$")
    foreach(file IN LISTS files)
        string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name "${file}")
        file(STRINGS "${file}" label REGEX "^// Label: " LIMIT_COUNT 1)
        string(REPLACE "// Label: " "" label "${label}")
        if(NOT label)
            set(label unit)
        endif()
        add_executable(test_${group}_${name} "${file}")
        target_link_libraries(test_${group}_${name} PRIVATE ${library} test_support)
        define_path(test_${group}_${name} PRIVATE FIXTURES "${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
        add_labelled_test(${group}/${name} ${label} test_${group}_${name})
    endforeach()
endfunction()

# A replay in this folder or in game/ must play to its end and match its checkpoints.
string(REGEX REPLACE "([][*?])" "[\\1]" here "${CMAKE_CURRENT_SOURCE_DIR}") # The path is no pattern.
file(GLOB replays CONFIGURE_DEPENDS "${here}/*.replay" "${here}/game/*.replay")
foreach(replay IN LISTS replays)
    get_filename_component(name "${replay}" NAME_WLE)
    add_labelled_test("replay/${name}" play ${game}_program --headless --replay "${replay}")
    set_tests_properties("replay/${name}" PROPERTIES FAIL_REGULAR_EXPRESSION "another build recorded it")
endforeach()

add_subdirectory(game)
add_subdirectory(lib) # Template only.
add_subdirectory(core) # Template only.
add_subdirectory(shelf) # Template only.
add_subdirectory(program) # Template only.
add_subdirectory(template) # Template only.
add_subdirectory(fuzz) # Template only.
add_subdirectory(live) # Template only.
add_subdirectory(ship) # Template only.
include(../starters/tests.cmake) # Template only.
