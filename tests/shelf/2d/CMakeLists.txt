# The 2D parts have a test game of their own, since one signature can't hold the whole shelf.
add_game_code(shelf_2d_code game)
add_c_tests(shelf_2d_code)
add_dependencies(benchmarks test_2d_path_cost)
set_tests_properties(2d/path_cost PROPERTIES LABELS "bench;long") # It only times what 2d/paths checks.
define_path(test_2d_pictures PRIVATE TRUETYPE_FILE "${PROJECT_SOURCE_DIR}/starters/2d/assets/fonts/bold.ttf")

if(NOT CMAKE_CROSSCOMPILING)
    add_labelled_test(2d/check_font play "${CMAKE_BINARY_DIR}/bin/starter-2d" --check
                      "${PROJECT_SOURCE_DIR}/tests/lib/fixtures/fonts/cff.otf")
    set_tests_properties(2d/check_font PROPERTIES PASS_REGULAR_EXPRESSION "^{.format.: .font., .glyphs.: 5}")
endif()
