# A game that has every part that draws, to test them together.
add_game_code(mixed_code game)
add_c_tests(mixed_code)
define_path(test_mixed_pictures PRIVATE TRUETYPE_FILE "${PROJECT_SOURCE_DIR}/starters/2d/assets/fonts/bold.ttf")
define_path(test_mixed_drawing PRIVATE TRUETYPE_FILE "${PROJECT_SOURCE_DIR}/starters/2d/assets/fonts/bold.ttf")
