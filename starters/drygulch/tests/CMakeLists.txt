add_c_tests(${game}_code)

# The same programs, on many more seeds or frames.
add_labelled_test(game/bot_6 "play;slow" test_game_bot --few)
add_labelled_test(game/maps_1000 "play;long" test_game_maps --all)
add_labelled_test(game/bot_100 "play;long" test_game_bot --all)
add_labelled_test(game/budget_whole_run "render;long" test_game_budget --all)
set_tests_properties(game/bot_100 PROPERTIES TIMEOUT 1500)

if(GAME_SANITIZE) # Its twenty seeds would take minutes, and other tests play the same scenes.
    set_tests_properties(game/bot PROPERTIES LABELS "play;slow")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # Only there can a test count the game's own allocations.
    target_link_options(test_game_endurance PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
endif()
