# Registers the tests. ./jam test leaves those labelled `bench` or `slow` to ./jam test --all.

if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME bench/tick COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${game}_program>"
                                     -P "${PROJECT_SOURCE_DIR}/cmake/time_tick.cmake")
    set_tests_properties(bench/tick PROPERTIES LABELS bench TIMEOUT 600)
endif()

if(MSVC)
    message(STATUS "The tests are left out: they need gcc or clang, as in MinGW")
    return()
endif()

if(PKG_CONFIG_FOUND AND NOT GAME_PINNED)
    pkg_check_modules(cmocka QUIET IMPORTED_TARGET GLOBAL cmocka)
endif()
if(TARGET PkgConfig::cmocka)
    add_library(cmocka ALIAS PkgConfig::cmocka)
elseif(NOT GAME_PINNED) # So that playing needs no network.
    message(STATUS "The tests are left out: they need cmocka, or GAME_PINNED to fetch it")
    return()
else()
    fetch_source(cmocka)
    add_library(cmocka STATIC "${cmocka_SOURCE_DIR}/src/cmocka.c")
    target_include_directories(cmocka SYSTEM PUBLIC "${cmocka_SOURCE_DIR}/include")
    target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H
                               "$<$<BOOL:${UNIX}>:HAVE_SIGLONGJMP;HAVE_STRSIGNAL>")
    set_target_properties(cmocka PROPERTIES C_EXTENSIONS ON)
endif()

if(GAME_SANITIZE) # Optimising triples the time to compile, and the tests spend theirs in the game.
    add_compile_options(-O0)
endif()

add_library(test_support OBJECT support/test.c)
target_include_directories(test_support PUBLIC support)
define_path(test_support PUBLIC SOURCE_ASSETS "${PROJECT_SOURCE_DIR}/assets")
target_link_libraries(test_support PUBLIC lib cmocka)
if(WIN32) # A test keeps its own main(), but SDL's start-up code is linked all the same.
    target_link_options(test_support PUBLIC LINKER:--defsym=SDL_main=main)
endif()

# Mesa would otherwise hand out OpenGL 4.5, and hide what 3.3 lacks.
set(TEST_ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330
                     SDL_AUDIODRIVER=dummy)
# The tests' gamepads are virtual, and Wine's XInput can crash if SDL unloads it soon after loading.
list(APPEND TEST_ENVIRONMENT SDL_XINPUT_ENABLED=0)

# Registers a command as a test, with a label and a time limit. Windows has no `sh`, so there ctest
# lists a shell script as not run.
function(add_labelled_test name label)
    set(long_plays "^(game/(budget|devices|endurance)|content/floor_paths|live/recorder_.*") # Template only.
    string(APPEND long_plays "|starter-2d/game|starter-rpg/(content|play))$") # Template only.
    if(GAME_SANITIZE AND name MATCHES "${long_plays}") # They wait for --long. # Template only.
        list(APPEND label long_play) # Template only.
    endif() # Template only.
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS "${label}" TIMEOUT 600
                                            ENVIRONMENT "${TEST_ENVIRONMENT}"
                                            SKIP_REGULAR_EXPRESSION "^Skipped: ")
    if(WIN32 AND ARGV2 STREQUAL sh)
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

# Makes each test_NAME.c in the calling folder a program linked to `library`, and the test
# FOLDER/NAME. Its label is `unit`, unless the file has a line such as "// Label: play".
# The program's target is test_${group}_NAME. FIXTURES is the path of the folder's fixtures/.
function(add_c_tests library)
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    get_filename_component(group "${CMAKE_CURRENT_BINARY_DIR}" NAME)
    set(group ${group} PARENT_SCOPE)
    find_sources(files "${CMAKE_CURRENT_SOURCE_DIR}")
    list(FILTER files INCLUDE REGEX "/${folder}/test_[^/]*$")
    foreach(file IN LISTS files)
        string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name "${file}")
        file(STRINGS "${file}" label REGEX "^// Label: " LIMIT_COUNT 1)
        string(REPLACE "// Label: " "" label "${label}")
        if(NOT label)
            set(label unit)
        endif()
        add_executable(test_${group}_${name} "${file}")
        target_link_libraries(test_${group}_${name} PRIVATE ${library} test_support)
        target_compile_options(test_${group}_${name} PRIVATE $<$<CONFIG:Release>:-O1>) # Quicker to build.
        define_path(test_${group}_${name} PRIVATE FIXTURES "${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
        add_labelled_test(${group}/${name} ${label} test_${group}_${name})
    endforeach()
endfunction()

# No expression may spawn twice, or draw two random numbers, in an order that the compiler chooses.
add_labelled_test(game/call_order unit sh "${PROJECT_SOURCE_DIR}/cmake/call_order.sh" "${GAME_FOLDER}")

# A replay in this folder or in game/ must play to its end and match its checkpoints.
string(REGEX REPLACE "([][*?])" "[\\1]" here "${CMAKE_CURRENT_SOURCE_DIR}") # The path is no pattern.
file(GLOB replays CONFIGURE_DEPENDS "${here}/*.replay" "${here}/game/*.replay")
foreach(replay IN LISTS replays)
    get_filename_component(name "${replay}" NAME_WLE)
    add_labelled_test("replay/${name}" play ${game}_program --headless --replay "${replay}")
    set_tests_properties("replay/${name}" PROPERTIES FAIL_REGULAR_EXPRESSION "another build recorded it")
endforeach()

set(game_tests game)
set(game_tests "${GAME_FOLDER}/tests") # Template only.
add_subdirectory("${game_tests}" game)
add_subdirectory(lib) # Template only.
add_subdirectory(core) # Template only.
add_subdirectory(shelf) # Template only.
add_subdirectory(release) # Template only.
if(NOT WIN32) # Template only.
    add_subdirectory(program) # Template only.
    add_subdirectory(template) # Template only.
    add_subdirectory(fuzz) # Template only.
    add_subdirectory(live) # Template only.
    add_subdirectory(ship) # Template only.
endif() # Template only.
include(../starters/tests.cmake) # Template only.
