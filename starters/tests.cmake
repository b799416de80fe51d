# Registers each starter's tests, as starter-NAME/TEST, and each example's likewise.
foreach(starter IN LISTS starters)
    set(game starter-${starter})
    add_subdirectory("${PROJECT_SOURCE_DIR}/starters/${starter}/tests" ${game})
endforeach()
foreach(example IN LISTS examples)
    set(game example-${example})
    add_subdirectory("${PROJECT_SOURCE_DIR}/examples/${example}/tests" ${game})
endforeach()
