# Builds the tools that docs/live.md describes into each game. Without this folder there are none.
#
# kit/ knows nothing of the World. With GAME_WATCH on Linux, it and lib are shared libraries that
# stay loaded, and all the rest of the game is one module, which host.c loads and replaces.

option(GAME_WATCH "Build for ./jam watch" OFF)
if(GAME_WATCH AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(LIB_TYPE SHARED)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    set_target_properties(glad PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(CMAKE_C_COMPILER_ID STREQUAL GNU)
        include("${CMAKE_CURRENT_LIST_DIR}/quick_build.cmake")
    endif()
endif()

if(NOT MSVC)
    target_compile_options(warnings INTERFACE
        $<$<CONFIG:Release>:-g1> # Tables of lines, to say where a crash was.
        -fno-delete-null-pointer-checks) # Or a write through NULL may be dropped, and never crash.
endif()

find_sources(kit_sources "${SRC}/dev/kit")
add_library(dev_kit ${LIB_TYPE} ${kit_sources})
target_include_directories(dev_kit PUBLIC "${SRC}/dev")
target_link_libraries(dev_kit PUBLIC lib ${CMAKE_DL_LIBS})
define_path(dev_kit PRIVATE PROJECT "${PROJECT_SOURCE_DIR}")
define_path(dev_kit PRIVATE BUILD_FOLDER "${CMAKE_BINARY_DIR}")
if(CMAKE_SYSTEM_NAME STREQUAL Linux) # Before glibc 2.34, it has the timers.
    target_link_libraries(dev_kit PRIVATE rt)
endif()

if(NOT GAME_PINNED)
    find_package(GIF 5.1 QUIET)
endif()
if(GIF_FOUND)
    target_link_libraries(dev_kit PRIVATE GIF::GIF)
else()
    fetch_source(giflib)
    set(files egif_lib gif_err gif_hash gifalloc openbsd-reallocarray)
    list(TRANSFORM files REPLACE ".+" "${giflib_SOURCE_DIR}/\\0.c")
    add_library(giflib STATIC ${files})
    set_target_properties(giflib PROPERTIES C_EXTENSIONS ON)
    target_include_directories(giflib SYSTEM PUBLIC "${giflib_SOURCE_DIR}")
    target_link_libraries(dev_kit PRIVATE giflib)
endif()

# So that the checks see this file in every build.
add_library(dev_host OBJECT "${SRC}/dev/host.c")
target_link_libraries(dev_host PRIVATE dev_kit)
target_compile_definitions(dev_host PRIVATE "MODULE=\"\"")
add_dependencies(programs dev_host)

# Finishes the target `game`_program.
function(link_with_tools game folder)
    find_sources(sources "${SRC}/dev")
    drop_other_parts(sources "${folder}") # Template only.
    find_sources(own "${folder}/dev") # Template only.
    list(APPEND sources ${own}) # Template only.
    find_sources(recorder "${SRC}/dev/recorder") # It is built with the game's code.
    list(REMOVE_ITEM sources ${kit_sources} ${recorder} "${SRC}/dev/host.c")
    add_library(${game}_tools STATIC ${sources})
    compile_folders_whole(${game}_tools "${folder}") # Template only.
    leave_tools_unoptimised(${game}_tools "${folder}") # Template only.
    target_link_libraries(${game}_tools PUBLIC ${game}_code dev_kit)
    target_include_directories(${game}_tools PUBLIC "${SRC}/dev/recorder")
    define_path(${game}_tools PRIVATE PROJECT "${PROJECT_SOURCE_DIR}")
    define_path(${game}_tools PRIVATE GAME_FOLDER "${folder}")
    define_path(${game}_tools PRIVATE BUILD_FOLDER "${CMAKE_BINARY_DIR}")
    target_compile_definitions(${game}_tools INTERFACE WITH_DEV)
    target_link_libraries(${game}_main PUBLIC ${game}_tools)

    # PRODUCTS are the file with the game's code, and then those that can't be replaced in play.
    if(LIB_TYPE STREQUAL STATIC)
        target_link_libraries(${game}_program PRIVATE ${game}_main)
        set(products "BUILD_FOLDER\"/bin/$<TARGET_FILE_NAME:${game}_program>\"")
    else()
        add_library(${game}_module MODULE)
        target_link_libraries(${game}_module PRIVATE ${game}_main)
        target_link_options(${game}_module PRIVATE LINKER:--no-undefined,-Bsymbolic-functions)
        target_compile_definitions(${game}_main PRIVATE main=game_main)
        target_sources(${game}_program PRIVATE "${SRC}/dev/host.c")
        target_link_libraries(${game}_program PRIVATE dev_kit)
        define_path(${game}_program PRIVATE MODULE
                    "${CMAKE_BINARY_DIR}/$<TARGET_FILE_NAME:${game}_module>")
        add_dependencies(${game}_program ${game}_module)
        if(COMMAND build_quickly)
            build_quickly(${game})
        endif()
        foreach(target ${game}_module lib dev_kit)
            string(APPEND products "BUILD_FOLDER\"/$<TARGET_FILE_NAME:${target}>\",")
        endforeach()
    endif()
    target_compile_definitions(${game}_tools PRIVATE "PRODUCTS=${products}")
endfunction()
