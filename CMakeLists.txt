cmake_minimum_required(VERSION 3.21)
project(havefun VERSION 0.1.0 LANGUAGES C)

option(GAME_TESTS "Build the tests" ON)
option(GAME_DEV "Build src/dev, and look for assets in the source tree. Off when shipping" ON)
option(GAME_PINNED "Build the libraries from their pinned sources, whatever is installed" OFF)
option(GAME_WERROR "Treat warnings as errors" OFF)
option(GAME_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/compiler.cmake)
include(cmake/sources.cmake)
include(cmake/paths.cmake)
include(cmake/dependencies.cmake)
include(cmake/game.cmake)

set(GAME_FOLDER "${SRC}")
set(GAME_FOLDER "${PROJECT_SOURCE_DIR}/starters/drygulch") # Template only.
add_game("${GAME_FOLDER}")
include(starters/games.cmake) # Template only.

add_custom_target(benchmarks) # What `ctest -L bench` needs built.
add_dependencies(benchmarks ${game}_program)
add_dependencies(programs benchmarks)

if(GAME_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(bench) # Template only.
add_dependencies(benchmarks bench) # Template only.
