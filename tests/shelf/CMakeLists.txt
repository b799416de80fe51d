# The shelf is tested in a small game of its own, which takes every part.
add_game_code(shelf_code game)
add_c_tests(shelf_code)

add_labelled_test(shelf/layers template sh "${CMAKE_CURRENT_SOURCE_DIR}/test_layers.sh")
add_labelled_test(shelf/call_order template sh "${CMAKE_CURRENT_SOURCE_DIR}/test_call_order.sh"
                  test_two_calls_in_an_open_order_are_found test_calls_in_a_fixed_order_pass)
add_labelled_test(shelf/call_order_games "template;long" sh "${CMAKE_CURRENT_SOURCE_DIR}/test_call_order.sh"
                  test_no_starter_or_example_has_any)

add_subdirectory(physics)
add_subdirectory(2d)
add_subdirectory(content)
add_subdirectory(gulch)
add_subdirectory(unhooked)
add_subdirectory(mixed)
