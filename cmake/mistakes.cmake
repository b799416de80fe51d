# Makes the build name the mistakes that the compiler would miss, or would bury in other errors.

# RUN and DRAW declare a system only inside game.c, whose text is `frame`. This has types.h declare
# it in the file that defines it too, so that one with other parameters doesn't compile.
function(declare_systems file frame)
    file(READ "${file}" text)
    foreach(call RUN DRAW)
        string(REGEX MATCHALL "[^_A-Z]${call} *\\( *[A-Za-z0-9_]+" called "${frame}")
        list(TRANSFORM called REPLACE ".*[( ]" "")
        list(JOIN called | any)
        string(REGEX MATCHALL "[ \n](${any}) *\\(" defined "${text}")
        if(called AND defined)
            list(TRANSFORM defined REPLACE "[ \n(]" "")
            list(JOIN defined , names)
            set_property(SOURCE "${file}" APPEND PROPERTY COMPILE_DEFINITIONS "${call}_SYSTEMS=${names}")
        endif()
    endforeach()
endfunction()

# Runs check_source.cmake before `target` is compiled, whenever one of the files has changed.
function(check_source target folder used left_out)
    set(stamp "${GENERATED}/${target}_checked")
    set(script "${PROJECT_SOURCE_DIR}/cmake/check_source.cmake")
    file(CONFIGURE OUTPUT "${stamp}.cmake" @ONLY CONTENT
         "set(folder [=[@folder@]=])\nset(used [=[@used@]=])\nset(left_out [=[@left_out@]=])\n")
    add_custom_command(
        OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${stamp}.cmake" "-DSTAMP=${stamp}" -P "${script}"
        DEPENDS "${script}" "${stamp}.cmake" ${used} ${left_out}
        COMMENT "Checking the lists and the field tables"
        VERBATIM)
    target_sources(${target} PRIVATE "${stamp}")
endfunction()
