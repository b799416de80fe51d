# Builds each starter but Dry Gulch, which CMakeLists.txt builds, as starter-NAME, and each example
# as example-NAME.
set(starters empty-2d empty-3d 3d 2d sand rpg)
find_sources(examples "${PROJECT_SOURCE_DIR}/examples" game.c)
list(TRANSFORM examples REPLACE ".*/([^/]*)/game.c$" "\\1")

function(add_other_game folder) # A function, so that `game` stays Dry Gulch's name.
    add_game(${folder})
endfunction()

foreach(name IN LISTS starters)
    add_other_game(starters/${name})
endforeach()
foreach(name IN LISTS examples)
    add_other_game(examples/${name})
    if(GAME_SANITIZE) # Optimising would take longer than an example's tests do.
        target_compile_options(example-${name}_code PUBLIC -O0)
    endif()
endforeach()
