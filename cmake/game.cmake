# Builds src/lib once, and any number of games on it. A game is a folder with world.h, ids.h, game.h
# and game.c. Every .c file in it is built, except that
#   com_NAME.c is built only if world.h includes com_NAME.h, and
#   sys_NAME.c is built only if game.c names sys_NAME.
# A warning names each one that is left out.

include("${CMAKE_CURRENT_LIST_DIR}/identity.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/mistakes.cmake")
include("${PROJECT_SOURCE_DIR}/starters/shelf.cmake") # Template only.

set(SRC "${PROJECT_SOURCE_DIR}/src")
if(GAME_DEV)
    set(SOURCE_ASSETS "${PROJECT_SOURCE_DIR}/assets")
endif()

# Lists the .c files in and under a folder, and looks again at every build. A third argument is
# another pattern.
function(find_sources result folder)
    set(pattern *.c ${ARGN})
    list(GET pattern -1 pattern)
    string(REGEX REPLACE "([][*?])" "[\\1]" folder "${folder}") # The path itself is no pattern.
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/${pattern}")
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

add_custom_target(programs) # All but the tests.

set(LIB_TYPE STATIC)
if(GAME_DEV)
    include("${SRC}/dev/dev.cmake" OPTIONAL)
endif()

find_sources(lib_sources "${SRC}/lib")
list(FILTER lib_sources EXCLUDE REGEX "/src/lib/(gltf|mp3)/[^/]*$") # Each is a library of its own.
add_library(lib ${LIB_TYPE} ${lib_sources})
target_include_directories(lib PUBLIC "${SRC}/lib")
target_link_libraries(lib PUBLIC dependencies warnings)
target_compile_definitions(lib PRIVATE CANVAS_WIDTH=lib_must_use_canvas_shape)
include("${CMAKE_CURRENT_LIST_DIR}/gltf.cmake" OPTIONAL) # Only a game that has taken it has such a file.
include("${CMAKE_CURRENT_LIST_DIR}/mp3.cmake" OPTIONAL)

# Of the tools, only the recorder is shipped. All of it but crash.c is built with the game's code.
find_sources(recorder_sources "${SRC}/dev/recorder")
if(recorder_sources)
    list(REMOVE_ITEM recorder_sources "${SRC}/dev/recorder/crash.c")
    add_library(crash_handler STATIC "${SRC}/dev/recorder/crash.c")
    target_link_libraries(crash_handler PRIVATE lib)
endif()

# The built-in font is compiled in, since layout needs it even where there are no assets.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${SRC}/lib/gfx/font.txt")
file(READ "${SRC}/lib/gfx/font.txt" font_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," font_bytes "${font_bytes}00")
file(CONFIGURE OUTPUT "${GENERATED}/font/font_bytes.h" CONTENT "${font_bytes}\n")
target_include_directories(lib PRIVATE "${GENERATED}/font")

if(GAME_SANITIZE)
    set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>) # So that each links it once.
    target_sources(lib INTERFACE "$<${is_program}:${PROJECT_SOURCE_DIR}/cmake/sanitizer_setup.c>")
endif()

# Gives every file the canvas size of game.h, since world.h and its components are read before that.
function(define_canvas_size target header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
    file(STRINGS "${header}" lines REGEX "^[ \t]*#[ \t]*define[ \t]+CANVAS_(WIDTH|HEIGHT)[ \t]")
    if(NOT lines)
        return()
    endif()
    foreach(name CANVAS_WIDTH CANVAS_HEIGHT)
        if(NOT lines MATCHES "${name}[ \t]+([1-9][0-9][0-9]?[0-9]?)[ \t]*(/[/*]|;|$)")
            message(FATAL_ERROR "${header}: define both CANVAS_WIDTH and CANVAS_HEIGHT, each as a "
                                "plain whole number from 10 to 9999")
        endif()
        target_compile_definitions(${target} PUBLIC ${name}=${CMAKE_MATCH_1})
    endforeach()
endfunction()

# Makes the library `target` of the game in `folder`: everything but main(). Tests link to it.
# It sets `game_sources` to the files that decide how the game plays.
function(add_game_code target folder)
    get_filename_component(folder "${folder}" ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
                 "${folder}/world.h" "${folder}/game.c")
    file(READ "${folder}/world.h" world)
    file(READ "${folder}/game.c" frame)
    string(REGEX REPLACE "//[^\n]*" "" listed "${world}${frame}")

    find_sources(files "${SRC}" *.[ch])
    drop_other_parts(files "${folder}") # Template only.
    find_sources(own "${folder}" *.[ch])
    list(APPEND files ${own}) # Template only.
    set(built_apart "${SRC}/core" "${SRC}/lib" "${SRC}/dev")
    list(APPEND built_apart "${folder}/dev" "${folder}/tests") # Template only.
    foreach(apart IN LISTS built_apart)
        find_sources(found "${apart}" *.[ch])
        list(REMOVE_ITEM files "" ${found})
    endforeach()
    find_sources(core "${SRC}/core" *.[ch])
    find_sources(defaults "${SRC}/core/defaults")
    list(REMOVE_ITEM core "${SRC}/core/app/main.c" ${defaults})
    drop_other_parts(defaults "${folder}") # Template only.
    foreach(file IN LISTS files)
        get_filename_component(name "${file}" NAME)
        get_filename_component(part "${file}" NAME_WE)
        if(NOT name MATCHES "^com_|^sys_.*c$" OR listed MATCHES "[\"(/] *${part} *[.)]")
            list(APPEND used "${file}")
        elseif(file IN_LIST own)
            list(APPEND left_out "${file}")
        endif()
    endforeach()
    foreach(file IN LISTS used)
        if(file IN_LIST own AND file MATCHES "c$")
            declare_systems("${file}" "${listed}")
        endif()
    endforeach()

    find_sources(lib "${SRC}/lib" *.[ch])
    set(game_sources ${used} ${core} ${lib} "${PROJECT_SOURCE_DIR}/cmake/pins.cmake" PARENT_SCOPE)

    set_property(SOURCE "${SRC}/dev/recorder/recorder.c" PROPERTY COMPILE_DEFINITIONS "${SHIPPED_COMMIT}")
    add_library(${target} STATIC ${core} ${used} ${recorder_sources})
    compile_folders_whole(${target} "${folder}") # Template only.
    define_canvas_size(${target} "${folder}/game.h")
    check_source(${target} "${folder}" "${core};${used}" "${left_out}")
    target_include_directories(${target} PUBLIC "${folder}" "${folder}/components"
                                                "${SRC}/components" "${SRC}/core")
    target_include_directories(${target} PUBLIC "${SRC}") # Template only.
    set(assets "${folder}/assets") # Template only.
    if(NOT GAME_DEV) # Template only.
        set(assets "") # Template only.
    endif() # Template only.
    define_path(${target} INTERFACE STARTER_ASSETS "${assets}") # Template only.
    if(listed MATCHES "X\\(GltfFiles,")
        target_link_libraries(${target} PUBLIC gltf)
    endif()
    if(listed MATCHES "X\\(mp3_codec\\)")
        target_link_libraries(${target} PUBLIC mp3)
    endif()
    target_link_libraries(${target} PUBLIC $<TARGET_NAME_IF_EXISTS:crash_handler> lib)

    # The linker takes a file from a static library only for a name that is still undefined. This
    # one comes after the game's, so it supplies just the hooks that the game lacks.
    add_library(${target}_defaults STATIC ${defaults})
    target_link_libraries(${target}_defaults PRIVATE ${target})
    target_link_libraries(${target} INTERFACE ${target}_defaults)
    precompile_core(${target}) # Template only.
endfunction()

# Makes the program, named by GAME_ID in the folder's game.h, and sets `game` to that name. Its
# targets are `game_code` and `game_program` with the name in place of "game".
function(add_game folder)
    get_filename_component(folder "${folder}" ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/game.h")
    file(STRINGS "${folder}/game.h" line REGEX "^#define GAME_ID ")
    if(NOT line MATCHES "\"([a-z0-9_-]+)\"")
        message(FATAL_ERROR "${folder}/game.h: GAME_ID must be lower-case letters, digits, - and _")
    endif()
    set(game ${CMAKE_MATCH_1})
    if(game MATCHES "^(all|clean|help|test)$")
        message(FATAL_ERROR "${folder}/game.h: GAME_ID can't be \"${game}\", which Ninja keeps")
    endif()
    set(game ${game} PARENT_SCOPE)
    add_game_code(${game}_code "${folder}")

    set(stamp "${GENERATED}/${game}_stamp.c")
    add_stamp("${stamp}" "${folder}" "${game_sources}")
    add_library(${game}_main OBJECT "${SRC}/core/app/main.c" "${stamp}")
    target_compile_definitions(${game}_main PRIVATE "GAME_VERSION=\"${PROJECT_VERSION}\"" "${SHIPPED_COMMIT}")
    define_path(${game}_main PRIVATE SOURCE_ASSETS "${SOURCE_ASSETS}")
    target_link_libraries(${game}_main PUBLIC ${game}_code)
    add_executable(${game}_program)
    add_dependencies(programs ${game}_program)
    if(COMMAND link_with_tools)
        link_with_tools(${game} "${folder}")
    else()
        target_link_libraries(${game}_program PRIVATE ${game}_main)
    endif()
    set_target_properties(${game}_program PROPERTIES
        OUTPUT_NAME ${game} RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/bin>")
endfunction()
