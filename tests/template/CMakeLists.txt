# Tests of jam and bootstrap.sh. Each works on a copy of the source tree.

function(add_script_test name label)
    add_labelled_test(template/${name} "${label}" sh "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.sh")
endfunction()

add_script_test(jam template)
add_script_test(bootstrap template)
add_script_test(names template)
add_script_test(starters template)
add_script_test(take template)
add_script_test(combinations "template;slow")
add_labelled_test(template/every_combination "template;long" "${CMAKE_COMMAND}" -E env ALL=1
                  sh "${CMAKE_CURRENT_SOURCE_DIR}/test_combinations.sh")
set_tests_properties(template/every_combination PROPERTIES TIMEOUT 3600)
add_script_test(tutorial "template;slow")

# The template's own build runs a large starter's tests and bot, so only --long repeats them in a project.
# live/watch builds and plays a project from rpg, and the tutorials those from empty-2d and sand.
foreach(starter drygulch ${starters})
    set(command "${CMAKE_COMMAND}" -E env STARTER=${starter} sh "${CMAKE_CURRENT_SOURCE_DIR}/test_project.sh")
    if(starter STREQUAL empty-3d)
        add_labelled_test(template/project_${starter} "template;slow" ${command})
    else()
        add_labelled_test(template/project_${starter} "template;long" ${command})
    endif()
endforeach()
foreach(example IN LISTS examples)
    add_labelled_test(template/example_${example} "template;long" "${CMAKE_COMMAND}" -E env
                      EXAMPLE=${example} sh "${CMAKE_CURRENT_SOURCE_DIR}/test_example.sh")
endforeach()
