# In a project, src/ has only the game's parts. Here it has the whole shelf, which many games share.

include("${PROJECT_SOURCE_DIR}/cmake/manifest.cmake")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${MANIFEST}")

# Sets `result` to a pattern for the files of the parts that follow.
function(pattern_of_parts result)
    set(paths "")
    foreach(part IN LISTS ARGN)
        if(NOT part IN_LIST PARTS)
            message(FATAL_ERROR "${part} isn't in shelf/manifest.txt")
        endif()
        list(APPEND paths ${PATHS_OF_${part}})
    endforeach()
    list(JOIN paths | any)
    set(${result} "/(${any})(\\.[ch]|/.*)?$" PARENT_SCOPE)
endfunction()

# Removes from the list called `name` the files that only other parts than the game's have. `folder` is the
# game's, with its parts.txt.
function(drop_other_parts name folder)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/parts.txt")
    file(STRINGS "${folder}/parts.txt" taken REGEX "^[a-z]")
    pattern_of_parts(any ${PARTS})
    pattern_of_parts(its_own ${taken})
    set(others ${${name}})
    list(FILTER others INCLUDE REGEX "${any}")
    list(FILTER others EXCLUDE REGEX "${its_own}")
    list(REMOVE_ITEM ${name} "" ${others})
    set(${name} "${${name}}" PARENT_SCOPE)
endfunction()

# Some twenty games each compile the core, the widgets and the tools, and most of that time goes on
# headers. So all but the default game compile each of those folders as one file: a unity build.
# The builds that only check do so with the parts too, which shows that no private names clash.
function(compile_folders_whole target folder)
    if(folder STREQUAL GAME_FOLDER)
        return()
    endif()
    set(folders core|core/app|components/widgets|components/options_menu|dev|dev/recorder)
    if(GAME_WERROR OR DEFINED ENV{SHIP_QUICKLY})
        string(APPEND folders |components|components/bodies|systems)
    endif()
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        if(source MATCHES "/src/(${folders})/[^/]*\\.c$")
            string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} group)
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# For the same reason each game precompiles core.h, which halves the time of its other files.
function(precompile_core target)
    if(COMMAND build_quickly) # ./jam watch precompiles other headers.
        return()
    endif()
    target_precompile_headers(${target} PRIVATE "${SRC}/core/core.h")
    target_precompile_headers(${target}_defaults REUSE_FROM ${target})
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_source_file_property(declared "${source}" COMPILE_DEFINITIONS) # By declare_systems().
        if(declared)
            set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        endif()
    endforeach()
endfunction()

# The tools are the same code in every game, so the builds that only check optimise them for one.
function(leave_tools_unoptimised target folder)
    if(GAME_WERROR AND NOT MSVC AND NOT folder STREQUAL GAME_FOLDER)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()
