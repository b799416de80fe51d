# Tests that run the built game as a player or a script would.

add_library(program_support STATIC program.c)
define_path(program_support PRIVATE PROGRAM "${CMAKE_BINARY_DIR}/bin/${game}")
define_path(program_support PRIVATE STARTER_ASSETS "${GAME_FOLDER}/assets")
target_link_libraries(program_support PUBLIC test_support)
add_dependencies(program_support ${game}_program)

# Anything after the label goes before the test's program, on its command line.
function(add_program_test name label)
    add_executable(test_program_${name} test_${name}.c)
    target_link_libraries(test_program_${name} PRIVATE program_support test_support ${game}_code)
    add_labelled_test(program/${name} ${label} ${ARGN} $<TARGET_FILE:test_program_${name}>)
endfunction()

add_program_test(flags play)
add_program_test(errors play)
add_program_test(pictures render)
add_labelled_test(program/check render sh "${CMAKE_CURRENT_SOURCE_DIR}/test_check.sh"
                  "${CMAKE_BINARY_DIR}/bin" "${PROJECT_SOURCE_DIR}")

set(xvfb xvfb-run --auto-servernum "--server-args=-screen 0 1024x768x24 -noreset")
add_program_test(window render ${xvfb})
add_program_test(player play ${xvfb})
# Two xvfb-runs that start together can choose the same display.
set_tests_properties(program/window program/player PROPERTIES RESOURCE_LOCK xvfb)

find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
if(NOT XVFB_RUN OR NOT XDOTOOL) # ctest then lists them as not run.
    set_tests_properties(program/window program/player PROPERTIES DISABLED ON)
endif()
