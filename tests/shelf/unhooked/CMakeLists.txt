# A game that gives its parts no hook, no State member and only placeholder rows.
add_game_code(unhooked_code game)
add_c_tests(unhooked_code)
