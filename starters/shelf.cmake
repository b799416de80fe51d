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
