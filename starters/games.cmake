# Builds each starter but Dry Gulch, which CMakeLists.txt builds, as starter-NAME, and each example
# as example-NAME.
set(starters empty-2d empty-3d 3d 2d sand rpg)
find_sources(examples "${PROJECT_SOURCE_DIR}/examples" game.c)
list(TRANSFORM examples REPLACE ".*/([^/]*)/game.c$" "\\1")

function(add_other_game folder) # A function, so that `game` stays Dry Gulch's name.
    add_game(${folder})
endfunction()

function(optimise game level)
    target_compile_options(${game}_code PRIVATE ${level})
    target_compile_options(${game}_code_defaults PRIVATE ${level}) # They share a precompiled header.
endfunction()

# In the builds that only check, optimising a small game would take longer than its tests do. The
# large starters and the test games have the same parts at the usual level.
function(optimise_less game)
    if(GAME_SANITIZE)
        optimise(${game} -O0)
    elseif(GAME_WERROR AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT MSVC)
        optimise(${game} -O1)
    endif()
endfunction()

foreach(name IN LISTS starters)
    add_other_game(starters/${name})
    if(name MATCHES "^empty-")
        optimise_less(starter-${name})
    endif()
    if(SHIP_SDL AND DEFINED ENV{SHIP_QUICKLY}) # tests/ship sets it.
        optimise(starter-${name} -O0)
        target_link_options(starter-${name}_program PRIVATE -O1)
    endif()
endforeach()
foreach(name IN LISTS examples)
    add_other_game(examples/${name})
    optimise_less(example-${name})
endforeach()
