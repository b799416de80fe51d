# The program `bench`: the real core and systems, compiled against the world.h in this folder.

if(GAME_SANITIZE) # That build only checks that they compile.
    add_compile_options(-O0)
endif()

set(sources main.c checks.c churn.c crowd.c move.c toggle.c trees.c)
foreach(name core/builder core/core core/devices core/entity core/options core/tables
             core/transform core/defaults/game_bot core/defaults/game_dispatch
             core/defaults/players core/defaults/typing core/defaults/ui
             core/defaults/camera_main core/defaults/collide_model
             components/colliders components/colliders_search
             components/collide_queries components/mover
             components/com_camera components/com_collide components/com_cull
             systems/sys_collide systems/sys_cull systems/sys_move systems/sys_transform)
    list(APPEND sources "${SRC}/${name}.c")
endforeach()
set(folders "${CMAKE_CURRENT_SOURCE_DIR}" "${SRC}/core" "${SRC}/components")

add_library(bench_runner OBJECT workload.c)
target_link_libraries(bench_runner PUBLIC lib)

add_executable(bench ${sources})
target_include_directories(bench PRIVATE ${folders})
target_link_libraries(bench PRIVATE bench_runner)

# Left to the linker, a plain loop's time varies twofold with where it happens to land.
set(align $<$<C_COMPILER_ID:GNU>:-falign-loops=64>)
target_compile_options(bench PRIVATE ${align})

# These two have Dry Gulch's world.
add_executable(bench-desert gulch/desert.c)
add_executable(bench-scenes gulch/scenes.c)
target_link_libraries(bench-desert PRIVATE ${game}_code bench_runner)
target_link_libraries(bench-scenes PRIVATE ${game}_code)

add_executable(bench-poses poses.c)
target_link_libraries(bench-poses PRIVATE example-skinned_code)
foreach(program bench-desert bench-scenes bench-poses)
    define_path(${program} PRIVATE SOURCE_ASSETS "${PROJECT_SOURCE_DIR}/assets")
endforeach()

add_executable(bench-sprites sprites.c)
target_link_libraries(bench-sprites PRIVATE example-bunnies_code bench_runner)

add_game_code(bench_physics_code physics/game)
add_executable(bench-physics physics/main.c physics/ours.c)
target_link_libraries(bench-physics PRIVATE bench_physics_code bench_runner)

add_dependencies(bench bench-desert bench-physics bench-sprites)
add_dependencies(benchmarks bench-poses bench-scenes)
set_target_properties(bench bench-desert bench-physics bench-poses bench-scenes bench-sprites
                      PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/bin>")

# The variant `entt`, if there are EnTT's headers and a C++ compiler. docs/benchmarks.md says how
# to get them.
find_path(ENTT_INCLUDE entt/entity/registry.hpp HINTS "${CMAKE_BINARY_DIR}/entt/include")
find_package(Bullet QUIET)
if(ENTT_INCLUDE OR BULLET_FOUND)
    include(CheckLanguage)
    check_language(CXX)
endif()
if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
    set(CMAKE_CXX_FLAGS "${CMAKE_C_FLAGS}") # So that -march reaches both sides.
endif()
if(ENTT_INCLUDE AND CMAKE_CXX_COMPILER)
    add_library(bench_entt OBJECT entt.cpp)
    target_compile_features(bench_entt PRIVATE cxx_std_20)
    # Our C headers count as the system's, which lets them keep their compound literals.
    target_include_directories(bench_entt SYSTEM PRIVATE "${ENTT_INCLUDE}" "${SRC}/lib" ${folders})
    target_compile_definitions(bench_entt PRIVATE _Static_assert=static_assert)
    target_link_libraries(bench_entt PRIVATE dependencies)
    get_target_property(options warnings INTERFACE_COMPILE_OPTIONS)
    list(REMOVE_ITEM options -Wstrict-prototypes -Werror=int-conversion # Only C has them.
                             -Werror=incompatible-pointer-types)
    target_compile_options(bench_entt PRIVATE ${options} ${align}
                           $<$<NOT:$<BOOL:${MSVC}>>:-Wno-deprecated-enum-float-conversion>) # TICK.
    target_link_libraries(bench PRIVATE bench_entt)
    set_source_files_properties(main.c PROPERTIES COMPILE_DEFINITIONS WITH_ENTT)
else()
    message(STATUS "bench has no `entt` variant: it needs EnTT's headers and a C++ compiler")
endif()

# The variants `chipmunk` and `bullet`, if the system has those libraries.
find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_LIBRARY AND UNIX)
    target_sources(bench-physics PRIVATE physics/chipmunk.c)
    target_link_libraries(bench-physics PRIVATE "${CHIPMUNK_LIBRARY}")
    target_compile_definitions(bench-physics PRIVATE WITH_CHIPMUNK)
endif()
if(BULLET_FOUND AND CMAKE_CXX_COMPILER AND NOT GAME_SANITIZE)
    add_library(bench_bullet OBJECT physics/bullet.cpp)
    target_include_directories(bench_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(bench-physics PRIVATE bench_bullet ${BULLET_LIBRARIES})
    target_compile_definitions(bench-physics PRIVATE WITH_BULLET)
endif()

if(NOT GAME_TESTS)
    return()
endif()

function(add_benchmark name program)
    add_test(NAME ${name} COMMAND ${program})
    set_tests_properties(${name} PROPERTIES LABELS bench TIMEOUT 600)
endfunction()

add_benchmark(bench bench)
add_benchmark(bench/poses bench-poses)
add_benchmark(bench/scenes bench-scenes)

# ./jam lints only C. The analyser is left out, since it would spend its time inside the libraries.
find_program(CLANG_TIDY clang-tidy)
foreach(source entt.cpp physics/bullet.cpp)
    get_filename_component(peer ${source} NAME_WE)
    if(TARGET bench_${peer} AND CLANG_TIDY)
        add_test(NAME bench/lint_${peer} COMMAND "${CLANG_TIDY}" -p "${CMAKE_BINARY_DIR}" --quiet
                 --checks=clang-diagnostic-*,-clang-analyzer-* "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
        set_tests_properties(bench/lint_${peer} PROPERTIES LABELS slow TIMEOUT 600)
    endif()
endforeach()
if(TEST bench/lint_entt) # Reading EnTT's templates takes 20 s.
    set_tests_properties(bench/lint_entt PROPERTIES LABELS long)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # It needs fork(), and Linux's unit of memory.
    add_executable(level_load level_load.c)
    target_link_libraries(level_load PRIVATE lib)
    add_dependencies(benchmarks level_load)
    add_benchmark(bench/level_load level_load)
    set_tests_properties(bench/level_load PROPERTIES LABELS "bench;long")
    add_labelled_test(bench/edit "bench;long" sh "${CMAKE_CURRENT_SOURCE_DIR}/gulch/edit.sh")
    add_labelled_test(bench/level_memory slow level_load --once) # More rounds only steady the times.
endif()
