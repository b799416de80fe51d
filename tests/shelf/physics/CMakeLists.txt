# The parts for a 3D game have a game of their own, in metres. One signature can't hold every part.
add_game_code(physics_code game)
if(GAME_SANITIZE) # Its piles of bodies would take minutes at the tests' -O0.
    target_compile_options(physics_code PRIVATE -O1)
endif()
add_c_tests(physics_code)
add_dependencies(benchmarks test_physics_cost)

add_labelled_test(physics/needs unit sh "${CMAKE_CURRENT_SOURCE_DIR}/../check_needs.sh"
                  "${SRC}" "${CMAKE_CURRENT_SOURCE_DIR}/game" "${CMAKE_C_COMPILER}"
                  "-I$<JOIN:$<TARGET_PROPERTY:physics_code,INCLUDE_DIRECTORIES>,$<SEMICOLON>-I>"
                  "-D$<JOIN:$<TARGET_PROPERTY:physics_code,COMPILE_DEFINITIONS>,$<SEMICOLON>-D>"
                  COMMAND_EXPAND_LISTS)
