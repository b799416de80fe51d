# Tests of src/dev.

# Builds test_NAME.c against one game and its tools. The rest are the test's arguments.
function(add_tools_test name game)
    add_executable(test_live_${name}_${game} test_${name}.c)
    target_link_libraries(test_live_${name}_${game} PRIVATE ${game}_tools test_support)
    add_labelled_test(live/${name}_${game} live test_live_${name}_${game} ${ARGN})
endfunction()

add_tools_test(history drygulch desert)
add_tools_test(history starter-2d meadow)
add_tools_test(history starter-3d islands)
add_tools_test(history starter-rpg play)
add_tools_test(history starter-sand board)
add_labelled_test(live/history_crowd "live;long" test_live_history_starter-3d crowd --all)

# The argument is the number of rollbacks.
function(add_rollback_tests game count)
    add_tools_test(rollback ${game} ${count})
    add_labelled_test(live/rollback_${game}_1000 "live;long" test_live_rollback_${game} 1000)
endfunction()
foreach(game drygulch starter-2d starter-3d starter-rpg starter-sand)
    add_rollback_tests(${game} $<IF:$<BOOL:${GAME_SANITIZE}>,40,200>)
endforeach()
foreach(example IN LISTS examples)
    add_rollback_tests(example-${example} 40)
endforeach()

add_tools_test(recorder starter-empty-2d)
add_tools_test(gif starter-2d)

# A scene, and then assets that it needs. The one after an = is saved over the first.
add_tools_test(assets starter-2d meadow maps/meadow.tmx maps/tiles.tsx maps/tiles.png=maps/hills.png
               sprites/things.json sprites/things.png sprites/hero.aseprite fonts/bold.ttf)
add_tools_test(assets starter-3d islands shaders/mesh.glsl shaders/water.glsl models/star.obj
               models/lighthouse.vox images/crate.png)
add_tools_test(assets starter-rpg play shaders/canvas.glsl images/hero.png=images/elder.png
               animations/hero.json=animations/slime.json entities/elder.json=entities/tree.json
               levels/village.json=levels/cave.json)
add_tools_test(assets example-juice crypt shaders/stock/bloom.glsl=shaders/stock/crt.glsl shaders/screen.glsl
               shaders/screen_glow.glsl shaders/light.glsl shaders/stock/flash.glsl shaders/stock/iris.glsl)
add_tools_test(assets example-dialogue pier dialogue/ferry.yarn images/coin.png=images/fox.png
               images/panel.png=images/fox.png images/quill.png=images/fenn.png)
add_tools_test(assets example-skinned arena models/arena.glb=models/sword.glb models/squire.glb=models/sword.glb)

add_tools_test(level_json starter-rpg)
target_include_directories(test_live_level_json_starter-rpg PRIVATE "${PROJECT_SOURCE_DIR}/starters/rpg/dev")

add_labelled_test(live/groups live sh "${CMAKE_CURRENT_SOURCE_DIR}/test_groups.sh")
foreach(script watch without)
    add_labelled_test(live/${script} "live;slow" sh "${CMAKE_CURRENT_SOURCE_DIR}/test_${script}.sh")
    set_tests_properties(live/${script} PROPERTIES TIMEOUT 1500)
endforeach()
add_labelled_test(live/watch_100_reloads "live;long" "${CMAKE_COMMAND}" -E env ROUNDS=50
                  sh "${CMAKE_CURRENT_SOURCE_DIR}/test_watch.sh" test_many_reloads_leak_no_gl_objects_threads_or_modules)
