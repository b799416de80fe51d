# Fetches the sources that pins.cmake names into a cache, which all of your games share. A folder
# there is always the version that its name says. Run as a script, this prints a source's folder:
#   cmake -DNAME=sdl -P cmake/sources.cmake
cmake_policy(VERSION 3.21)

if(CMAKE_SCRIPT_MODE_FILE AND CACHE_FOLDER)
    # A step of the build names the folder that the build was configured with.
elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    file(TO_CMAKE_PATH "$ENV{XDG_CACHE_HOME}/havefun" CACHE_FOLDER)
elseif(CMAKE_HOST_WIN32)
    file(TO_CMAKE_PATH "$ENV{LOCALAPPDATA}/havefun" CACHE_FOLDER)
else()
    set(CACHE_FOLDER "$ENV{HOME}/.cache/havefun")
endif()

macro(pin name version repository commit archive sha256)
    set(${name}_PIN ${version} ${repository} ${commit} ${archive} ${sha256})
endmacro()
include("${CMAKE_CURRENT_LIST_DIR}/pins.cmake")

# Each of these two leaves the source in `work`/source, or sets `failure` to the cause.
function(fetch_commit work repository commit)
    # A git hook that builds the game would otherwise point git at the game's own repository.
    set(git "${CMAKE_COMMAND}" -E env --unset=GIT_DIR --unset=GIT_WORK_TREE --unset=GIT_INDEX_FILE
            GIT_TERMINAL_PROMPT=0 git -c core.autocrlf=false)
    file(MAKE_DIRECTORY "${work}/clone")
    # The first step has a short limit, since a silent firewall would hold git for minutes.
    set(limit TIMEOUT 10)
    foreach(step "ls-remote;${repository};HEAD" "init" "fetch;--depth=1;${repository};${commit}"
                 "checkout;${commit}")
        execute_process(COMMAND ${git} ${step} WORKING_DIRECTORY "${work}/clone" ${limit}
                        RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE said)
        if(NOT status EQUAL 0)
            set(failure "${repository}: ${said}(${status})" PARENT_SCOPE)
            return()
        endif()
        set(limit)
    endforeach()
    file(REMOVE_RECURSE "${work}/clone/.git")
    file(RENAME "${work}/clone" "${work}/source")
endfunction()

# From the mirror that the system's own packages come from, with apt's settings and without root.
function(fetch_archive work archive sha256)
    execute_process(COMMAND apt-get indextargets --no-release-info --format "$(REPO_URI)"
                            "Component: main" OUTPUT_VARIABLE mirrors ERROR_QUIET)
    string(REGEX MATCH "[^\n]*/debian(\\.list)?/\n" mirror "${mirrors}")
    string(STRIP "${mirror}" mirror)
    if(NOT mirror)
        set(failure "${archive}: this system has no Debian mirror" PARENT_SCOPE)
        return()
    endif()
    execute_process(COMMAND /usr/lib/apt/apt-helper -o Acquire::Retries=2 download-file
                            "${mirror}pool/main/${archive}" "${work}/archive" SHA256:${sha256}
                    RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE said)
    if(NOT status EQUAL 0)
        set(failure "${said}" PARENT_SCOPE)
        return()
    endif()
    file(ARCHIVE_EXTRACT INPUT "${work}/archive" DESTINATION "${work}/unpacked")
    execute_process(COMMAND ls "${work}/unpacked" OUTPUT_VARIABLE top OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(RENAME "${work}/unpacked/${top}" "${work}/source")
endfunction()

# Sets <name>_SOURCE_DIR to where the source is, or will be.
function(source_folder name)
    list(POP_FRONT ${name}_PIN version repository commit)
    string(SUBSTRING ${commit} 0 12 short)
    set(${name}_SOURCE_DIR "${CACHE_FOLDER}/sources/${name}-${version}-${short}" PARENT_SCOPE)
endfunction()

# The same, and fetches the source if it isn't there. With OPTIONAL, a failure leaves it empty.
function(fetch_source name)
    source_folder(${name})
    set(folder "${${name}_SOURCE_DIR}")
    set(${name}_SOURCE_DIR "${folder}" PARENT_SCOPE)
    list(POP_FRONT ${name}_PIN version repository commit archive sha256)
    string(FIND ${archive} ${version} at)
    if(at LESS 0)
        message(FATAL_ERROR "cmake/pins.cmake: ${archive} isn't version ${version} of ${name}")
    endif()
    file(LOCK "${folder}.lock" GUARD FUNCTION) # Another project may be fetching it.
    if(EXISTS "${folder}")
        return()
    endif()

    set(work "${folder}.partial")
    file(REMOVE_RECURSE "${work}")
    fetch_commit("${work}" ${repository} ${commit})
    set(first_failure "${failure}")
    set(origin ${repository})
    if(NOT EXISTS "${work}/source")
        fetch_archive("${work}" ${archive} ${sha256})
        set(origin "Debian's archive, as ${repository} is out of reach")
    endif()
    if(EXISTS "${work}/source")
        file(RENAME "${work}/source" "${folder}")
    endif()
    file(REMOVE_RECURSE "${work}")
    if(NOT EXISTS "${folder}" AND ARGN STREQUAL OPTIONAL)
        set(${name}_SOURCE_DIR "" PARENT_SCOPE)
        return()
    elseif(NOT EXISTS "${folder}")
        message(FATAL_ERROR "${name} ${version} can't be fetched. Is the network up?\n"
                            "${first_failure}\n${failure}")
    endif()
    message(NOTICE "Fetched ${name} ${version} from ${origin}")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    fetch_source(${NAME})
    execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${${NAME}_SOURCE_DIR}")
endif()
