add_game_code(least_code game)
add_c_tests(least_code)
