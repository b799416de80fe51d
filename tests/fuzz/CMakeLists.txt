# The fuzzers and the soak, which docs/endurance.md describes. Both reuse the sanitizer build.
if(NOT GAME_SANITIZE OR NOT CMAKE_C_COMPILER_ID STREQUAL Clang OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

option(GAME_FUZZ_COVERAGE "Count the lines that the parsers run, for llvm-cov" OFF)

# Only the parsers tell libFuzzer where they have been, and have their pointers' alignment checked,
# so that the other tests keep their speed.
set(options -fsanitize=fuzzer-no-link,alignment)
if(GAME_FUZZ_COVERAGE)
    list(APPEND options -fprofile-instr-generate -fcoverage-mapping)
    target_link_options(lib INTERFACE -fprofile-instr-generate)
endif()
find_sources(parsers "${SRC}")
list(FILTER parsers INCLUDE REGEX "/src/lib/(aseprite|billboard|data|gltf|image|level|markup|mp3|obj|tiled|truetype|yarn)/[^/]*$|\
/(com_class|com_rulebook|com_save|keymap_file|replay_file|snapshot|sound_file|trace_file|audio/ogg|audio/wav|vox_file|base/text)\\.c$")
list(REMOVE_ITEM parsers "${SRC}/lib/data/fields.c") # It hashes the world, and parses nothing.
set_property(SOURCE ${parsers} DIRECTORY "${PROJECT_SOURCE_DIR}" APPEND PROPERTY COMPILE_OPTIONS ${options})
set_property(SOURCE ${parsers} DIRECTORY "${PROJECT_SOURCE_DIR}" PROPERTY SKIP_PRECOMPILE_HEADERS ON)
# A damaged font makes stb_truetype overflow signed numbers, harmlessly. ASan still checks its reads.
set_property(SOURCE "${SRC}/lib/truetype/stb.c" DIRECTORY "${PROJECT_SOURCE_DIR}" APPEND
             PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined)

add_library(null_gl OBJECT null_gl.c)
target_link_libraries(null_gl PUBLIC lib)
target_compile_options(null_gl PRIVATE -fno-sanitize=function) # One function stands for hundreds.

add_library(fuzz_support OBJECT fuzz.c mutate.c)
target_link_libraries(fuzz_support PUBLIC lib)
define_path(fuzz_support PUBLIC PROJECT "${PROJECT_SOURCE_DIR}")
target_link_options(fuzz_support PUBLIC -fsanitize=fuzzer LINKER:--wrap=file_exists,--wrap=file_read
                    LINKER:--wrap=file_rename,--wrap=file_make_folder,--wrap=file_write
                    LINKER:--wrap=file_read_up_to)

add_custom_target(fuzzers)

# Makes the program fuzz_NAME from formats_NAME.c, and a short test of each format that follows.
function(add_fuzzer name code)
    add_executable(fuzz_${name} formats_${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE ${code} fuzz_support null_gl)
    add_dependencies(fuzzers fuzz_${name})
    foreach(format IN LISTS ARGN)
        add_labelled_test(fuzz/${format} fuzz sh "${CMAKE_CURRENT_SOURCE_DIR}/fuzz.sh"
                          "${PROJECT_BINARY_DIR}" ${format})
    endforeach()
endfunction()

add_fuzzer(drygulch drygulch_code vox obj sound save replay)
target_link_libraries(fuzz_drygulch PRIVATE mp3)
add_fuzzer(2d starter-2d_code tmx tmj aseprite ase font image markup)
add_fuzzer(skinned example-skinned_code gltf)
add_fuzzer(rpg starter-rpg_code entity level animations chain dialogue world)

add_custom_target(soaks)

function(add_soak name code)
    add_executable(soak_${name} soak.c)
    target_link_libraries(soak_${name} PRIVATE ${code} null_gl)
    define_path(soak_${name} PRIVATE SOURCE_ASSETS "${PROJECT_SOURCE_DIR}/assets")
    add_dependencies(soaks soak_${name})
    foreach(player bot random)
        add_labelled_test(soak/${name}_${player} soak soak_${name} ${player} 600)
        add_labelled_test(soak/${name}_${player}_hour "soak;long" soak_${name} ${player} 216000)
        set_tests_properties(soak/${name}_${player}_hour PROPERTIES TIMEOUT 5400)
        # Such as one that says that nothing could be drawn.
        set_tests_properties(soak/${name}_${player} soak/${name}_${player}_hour PROPERTIES
                             FAIL_REGULAR_EXPRESSION "warning:")
    endforeach()
endfunction()

add_soak(drygulch drygulch_code)
foreach(starter IN LISTS starters)
    add_soak(${starter} starter-${starter}_code)
endforeach()
