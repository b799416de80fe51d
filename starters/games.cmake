# Builds each starter but Dry Gulch, which CMakeLists.txt builds, as starter-NAME.
set(starters empty-2d empty-3d 3d 2d sand rpg)

function(add_starter name) # A function, so that `game` stays Dry Gulch's name.
    add_game(starters/${name})
endfunction()

foreach(name IN LISTS starters)
    add_starter(${name})
endforeach()
