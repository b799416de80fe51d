# For ./jam watch with gcc on Linux. A change to a component or to ids.h reaches all the code above
# lib, so that is optimised less, and compiled 14 files at a time: a unity build.

set(GAME_WATCH_FLAGS -O0 CACHE STRING "How ./jam watch optimises the code above lib")
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # No static library waits for another.
set(CMAKE_C_ARCHIVE_CREATE "${CMAKE_C_COMPILER_AR} qcs <TARGET> <OBJECTS>") # One step, and one plugin to load.
set(CMAKE_C_ARCHIVE_FINISH "")

# A group can't have a definition for each file. This takes those of declare_systems() from a
# target's files, and gives them to the whole target.
function(declare_systems_for_all target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_source_file_property(definitions "${source}" COMPILE_DEFINITIONS)
        if(definitions MATCHES "_SYSTEMS=")
            list(APPEND declared ${definitions})
            set_property(SOURCE "${source}" PROPERTY COMPILE_DEFINITIONS)
        endif()
    endforeach()
    foreach(call RUN DRAW)
        string(REGEX MATCHALL "${call}_SYSTEMS=[^;]*" names "${declared}")
        list(TRANSFORM names REPLACE ".*=" "")
        list(JOIN names , names)
        if(names)
            target_compile_definitions(${target} PRIVATE "${call}_SYSTEMS=${names}")
        endif()
    endforeach()
endfunction()

file(CONFIGURE OUTPUT "${GENERATED}/cglm.c" CONTENT "#define DEFINES_CGLM\n#include \"cglm_calls.h\"\n")

function(build_quickly game)
    target_sources(dev_kit PRIVATE "${GENERATED}/cglm.c")
    declare_systems_for_all(${game}_code)
    # A definition of its own would keep the recorder out of the groups.
    set_property(SOURCE "${SRC}/dev/recorder/recorder.c" PROPERTY COMPILE_DEFINITIONS)
    target_compile_definitions(${game}_code PRIVATE "${SHIPPED_COMMIT}")
    set(launcher sh "${SRC}/dev/compile_group.sh" ${CMAKE_C_COMPILER_LAUNCHER})
    set(steady_headers base/file.h base/match.h data/save_file.h gfx/painter.h math/random.h math/view.h
                       platform/input.h) # core.h includes them all.
    list(TRANSFORM steady_headers PREPEND "${SRC}/lib/")
    foreach(target ${game}_code ${game}_tools ${game}_code_defaults ${game}_main)
        target_compile_options(${target} PRIVATE ${GAME_WATCH_FLAGS} -pipe)
        target_precompile_headers(${target} PRIVATE "${SRC}/dev/cglm_calls.h" ${steady_headers})
    endforeach()
    # This header brings SDL.h, whose names could clash with those in a game's own files.
    foreach(target ${game}_tools ${game}_code_defaults ${game}_main)
        target_precompile_headers(${target} PRIVATE "${SRC}/lib/platform/controls.h")
    endforeach()
    set_target_properties(${game}_code ${game}_tools ${game}_code_defaults PROPERTIES
        C_COMPILER_LAUNCHER "${launcher}" UNITY_BUILD ON UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 14)
    set_target_properties(${game}_tools PROPERTIES UNITY_BUILD_BATCH_SIZE 5) # They come last.

    # With a target of its own, the stamp is made while the code compiles, and not after it.
    add_custom_target(${game}_stamp DEPENDS "${GENERATED}/${game}_stamp.c")
    add_dependencies(${game}_main ${game}_stamp)

    # The defaults are one object here, whose symbols are weak. The game's own must be seen first.
    set_target_properties(${game}_code_defaults PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    target_sources(${game}_module PRIVATE $<TARGET_OBJECTS:${game}_code>)
endfunction()
