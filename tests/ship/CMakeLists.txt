# Tests of ./jam ship. The first ones make zips in this build's folder, and the rest unpack them
# elsewhere and run what is in them.

set(lacking)
foreach(tool chromium-headless-shell compare emcmake firefox-esr node npm unzip wine
             x86_64-w64-mingw32-gcc)
    find_program(SHIP_TOOL_${tool} ${tool})
    if(NOT SHIP_TOOL_${tool})
        list(APPEND lacking ${tool})
    endif()
endforeach()
if(lacking)
    message(STATUS "The ship tests are off until ./jam test --all installs: ${lacking}")
endif()

# With SHIP_QUICKLY, the starters' own code and the Windows build are optimised less.
function(add_ship_test name)
    add_labelled_test(ship/${name} "ship;slow" "${CMAKE_COMMAND}" -E env
                      "ZIPS=${CMAKE_CURRENT_BINARY_DIR}/dist" "PROGRAMS=${CMAKE_BINARY_DIR}/bin"
                      "PUPPETEER=${CMAKE_CURRENT_BINARY_DIR}/puppeteer" SHIP_QUICKLY=1 ${ARGN})
    set_tests_properties(ship/${name} PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                                                 TIMEOUT 1200)
    if(lacking)
        set_tests_properties(ship/${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

function(add_zip platform game)
    if(platform STREQUAL web)
        set(launcher "CMAKE_C_COMPILER_LAUNCHER=${CMAKE_CURRENT_SOURCE_DIR}/quick_emcc.sh")
    endif()
    add_ship_test(zip_${game}_${platform} ${launcher} sh ship/ship.sh ${platform}
                  $<TARGET_FILE:${game}_program> "${CMAKE_CURRENT_BINARY_DIR}")
    set_tests_properties(ship/zip_${game}_${platform} PROPERTIES FIXTURES_SETUP ${game}_${platform}
                                                                 RESOURCE_LOCK ship_${platform})
endfunction()

# add_zip_test(NAME SCRIPT NEEDS [VARIABLE=VALUE...] [ONLY TEST...]). It needs a list of zips, and maybe
# puppeteer.
function(add_zip_test name script needs)
    cmake_parse_arguments(its "" "" ONLY ${ARGN})
    add_ship_test(${name} ${its_UNPARSED_ARGUMENTS} sh "${CMAKE_CURRENT_SOURCE_DIR}/test_${script}.sh"
                  ${its_ONLY})
    set_tests_properties(ship/${name} PROPERTIES FIXTURES_REQUIRED "${needs}")
endfunction()

add_ship_test(puppeteer npm install --no-save --no-audit --no-fund --ignore-scripts
              --prefix "${CMAKE_CURRENT_BINARY_DIR}/puppeteer" puppeteer-core@24.43.1)
set_tests_properties(ship/puppeteer PROPERTIES FIXTURES_SETUP puppeteer)

# The empty starters have no code that the others lack, so like the examples they wait for --long.
list(TRANSFORM starters PREPEND starter- OUTPUT_VARIABLE programs_of_starters)
list(TRANSFORM examples PREPEND example- OUTPUT_VARIABLE programs_of_examples)
list(APPEND programs_of_examples starter-empty-2d starter-empty-3d)
list(REMOVE_ITEM programs_of_starters ${programs_of_examples})
list(PREPEND programs_of_starters drygulch)

foreach(platform linux web windows)
    foreach(program IN LISTS programs_of_starters)
        add_zip(${platform} ${program})
        list(APPEND all_${platform} ${program}_${platform})
    endforeach()
endforeach()

add_zip_test(assets assets "")
add_zip_test(sources sources "")
add_zip_test(linux linux "drygulch_linux;starter-2d_linux") # Between them, they link every library.
add_zip_test(windows windows "drygulch_linux;drygulch_windows")
foreach(browser chromium firefox)
    add_zip_test(${browser} web "puppeteer;drygulch_linux;${all_web}" BROWSER=${browser})
endforeach()
add_zip_test(firefox_shaders web "puppeteer;drygulch_linux;${all_web}" BROWSER=firefox
             ONLY test_the_starters_give_the_same_pictures_as_on_linux)
# It needs the zips only for the SDL that they cache.
add_zip_test(project project "puppeteer;drygulch_linux;drygulch_windows;drygulch_web")
set_tests_properties(ship/firefox ship/project ship/sources PROPERTIES LABELS "ship;long")

set(script "${CMAKE_CURRENT_SOURCE_DIR}/test_windows_preset.sh")
add_ship_test(windows_tests "BUILD=${CMAKE_CURRENT_BINARY_DIR}/build/ship-windows" sh "${script}" short)
set_tests_properties(ship/windows_tests PROPERTIES FIXTURES_REQUIRED drygulch_windows
                                                   RESOURCE_LOCK ship_windows)

add_ship_test(windows_preset "BUILD=${CMAKE_CURRENT_BINARY_DIR}/build/wine" sh "${script}")
add_zip_test(linux_starters linux "${all_linux}" "GAMES=3d rpg sand")
set_tests_properties(ship/linux_starters ship/zip_starter-3d_linux ship/zip_starter-rpg_linux
                     ship/zip_starter-sand_linux PROPERTIES LABELS "ship;long")
add_zip_test(new_emscripten new_emscripten "puppeteer;drygulch_linux")
set_tests_properties(ship/windows_preset ship/new_emscripten PROPERTIES
                     LABELS "ship;long" SKIP_RETURN_CODE 77 TIMEOUT 3000)

foreach(program IN LISTS programs_of_examples)
    foreach(platform web windows)
        add_zip(${platform} ${program})
        set_tests_properties(ship/zip_${program}_${platform} PROPERTIES LABELS "ship;long")
        list(APPEND examples_${platform} ${program}_${platform})
    endforeach()
endforeach()
list(JOIN examples " " names)
foreach(browser chromium firefox)
    add_zip_test(examples_${browser} web_examples "puppeteer;${examples_web}" BROWSER=${browser}
                 "EXAMPLES=${names}")
    set_tests_properties(ship/examples_${browser} PROPERTIES LABELS "ship;long")
endforeach()

# The same hash everywhere. This build records the bots, and each other platform plays the replays.
set(starters_web ${all_web})
set(starters_windows ${all_windows})
foreach(games starters examples)
    set(replays "REPLAYS=${CMAKE_CURRENT_BINARY_DIR}/replays/${games}")
    add_ship_test(record_${games} "${replays}" sh "${CMAKE_CURRENT_SOURCE_DIR}/record_bots.sh" 4000
                  ${programs_of_${games}})
    set_tests_properties(ship/record_${games} PROPERTIES FIXTURES_SETUP replays_of_${games})
    add_zip_test(hash_${games}_wine same_hash "replays_of_${games};${${games}_windows}" "${replays}" ON=wine)
    foreach(browser chromium firefox)
        add_zip_test(hash_${games}_${browser} same_hash "replays_of_${games};puppeteer;${${games}_web}"
                     "${replays}" ON=${browser})
    endforeach()
    foreach(build arm clang unoptimised)
        add_zip_test(hash_${games}_${build} same_hash replays_of_${games} "${replays}" ON=${build}
                     "BUILD=${CMAKE_CURRENT_BINARY_DIR}/build/${build}")
        set_tests_properties(ship/hash_${games}_${build} PROPERTIES LABELS "ship;long" TIMEOUT 3000
                                                                    RESOURCE_LOCK build_${build})
    endforeach()
endforeach()
set_tests_properties(ship/record_examples ship/hash_examples_wine ship/hash_examples_chromium
                     ship/hash_examples_firefox PROPERTIES LABELS "ship;long")
