# The parts that read content from JSON have a game of their own. One signature can't hold them all.
add_game_code(content_code game)
add_c_tests(content_code)

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # Only there can a test count the game's own allocations.
    target_compile_definitions(test_content_classes PRIVATE COUNT_ALLOCATIONS)
    target_link_options(test_content_classes PRIVATE LINKER:--wrap=calloc,--wrap=realloc)
endif()

if(TARGET dev_kit) # No game with the tools has this overlay, and the checks should see it.
    add_library(floors_overlay OBJECT "${SRC}/dev/overlays/floors_overlay.c")
    target_link_libraries(floors_overlay PRIVATE content_code dev_kit)
endif()
