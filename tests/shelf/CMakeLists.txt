# The shelf is tested in a small game of its own, which takes every part.
add_game_code(shelf_code game)
add_c_tests(shelf_code)

add_labelled_test(shelf/layers template sh "${CMAKE_CURRENT_SOURCE_DIR}/test_layers.sh")

add_subdirectory(physics)
add_subdirectory(2d)
add_subdirectory(content)
add_subdirectory(gulch)
add_subdirectory(unhooked)
add_subdirectory(mixed)
