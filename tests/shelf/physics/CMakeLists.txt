# The parts for a 3D game have a game of their own, in metres. One signature can't hold every part.
add_game_code(physics_code game)
if(GAME_SANITIZE) # Its piles of bodies would take minutes at the tests' -O0.
    target_compile_options(physics_code PRIVATE -O1)
    target_compile_options(physics_code_defaults PRIVATE -O1) # They share a precompiled header.
endif()
add_c_tests(physics_code)
if(GAME_SANITIZE) # A pile that stands runs the same code in every second.
    target_compile_definitions(test_physics_piles PRIVATE PYRAMID_SECONDS=5)
endif()
add_dependencies(benchmarks test_physics_cost)
