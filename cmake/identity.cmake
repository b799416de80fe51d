# Says which source a program was built from, so that it can tell whether a replay should match.

# A shipped program knows its commit. A + after it means that there were uncommitted changes.
set(commit "")
if(NOT GAME_DEV)
    execute_process(COMMAND git rev-parse --verify --short=12 HEAD OUTPUT_VARIABLE commit
                    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND git --no-optional-locks status --porcelain -- assets cmake src
                            examples starters # Template only.
                    OUTPUT_VARIABLE changes WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" ERROR_QUIET)
    if(commit STREQUAL "")
        set(commit unknown)
    elseif(NOT changes STREQUAL "")
        string(APPEND commit +)
    endif()
endif()
set(SHIPPED_COMMIT "SHIPPED_COMMIT=\"${commit}\"") # A definition.

# Makes the C file `stamp` whenever one of `sources` has changed. The assets are looked at only when
# CMake configures, which every ./jam command has it do. Sounds and shaders can't change play.
function(add_stamp stamp folder sources)
    set(homes "${PROJECT_SOURCE_DIR}")
    list(APPEND homes "${folder}") # Template only.
    set(others ${MATHS})
    foreach(home IN LISTS homes)
        string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${home}") # The path itself is no pattern.
        file(GLOB_RECURSE assets RELATIVE "${home}" "${pattern}/assets/*")
        list(FILTER assets EXCLUDE REGEX "/\\.|\\.(glsl|mp3|ogg|wav)$")
        foreach(asset IN LISTS assets)
            if(EXISTS "${home}/${asset}" AND NOT IS_DIRECTORY "${home}/${asset}") # It may be a link.
                file(MD5 "${home}/${asset}" hash)
                string(MD5 others "${others}${asset}${hash}")
            endif()
        endforeach()
    endforeach()
    file(CONFIGURE OUTPUT "${stamp}.cmake" @ONLY CONTENT "set(sources [=[@sources@]=])\nset(others @others@)\n")
    add_custom_command(
        OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${stamp}.cmake" "-DOUTPUT=${stamp}"
                -P "${PROJECT_SOURCE_DIR}/cmake/stamp.cmake"
        DEPENDS "${stamp}.cmake" ${sources}
        VERBATIM)
endfunction()
