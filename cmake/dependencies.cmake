# Gathers the libraries into one target, `dependencies`. Each comes from the system if it is
# installed, and otherwise from the source that pins.cmake names.

# What is installed is for this machine, so a cross build can't use it.
if(CMAKE_CROSSCOMPILING)
    set(GAME_PINNED ON)
    set(ENV{PKG_CONFIG_LIBDIR} "${CMAKE_BINARY_DIR}/nowhere") # For SDL's own build too.
    unset(ENV{PKG_CONFIG_PATH})
endif()

find_package(PkgConfig QUIET)
add_library(dependencies INTERFACE)

# Links the system's library if pkg-config knows it, and sets <name>_IS_SYSTEM. A package of headers
# alone, as some systems make of stb, doesn't count.
function(use_system name module)
    if(PKG_CONFIG_FOUND AND NOT GAME_PINNED)
        pkg_check_modules(${name} QUIET IMPORTED_TARGET ${module})
        string(TOLOWER "${${name}_LIBRARIES}" libraries)
        if(${name}_FOUND AND libraries MATCHES ${name})
            target_link_libraries(dependencies INTERFACE PkgConfig::${name})
            set(${name}_IS_SYSTEM ON PARENT_SCOPE)
        endif()
    endif()
endfunction()

use_system(sdl "sdl2>=2.0.18")
if(SHIP_SDL) # ./jam ship has built it already.
    include(ship/link.cmake)
elseif(NOT sdl_IS_SYSTEM)
    fetch_source(sdl)
    set(SDL_SHARED OFF CACHE BOOL "")
    set(SDL_TEST OFF CACHE BOOL "")
    add_subdirectory("${sdl_SOURCE_DIR}" "${GENERATED}/sdl" EXCLUDE_FROM_ALL) # It generates headers.
    target_link_libraries(dependencies INTERFACE SDL2::SDL2main SDL2::SDL2-static)
endif()
if(WIN32) # SDL starts the program, and calls main() by this name, even in a file without SDL.h.
    target_compile_definitions(dependencies INTERFACE main=SDL_main)
endif()
# SDL.h would otherwise bring 1.5 MB of AVX headers into each file, which triples its parsing time.
target_compile_definitions(dependencies INTERFACE SDL_DISABLE_IMMINTRIN_H)

include(cmake/maths.cmake)

use_system(cjson libcjson)
if(NOT cjson_IS_SYSTEM)
    fetch_source(cjson)
    add_library(cjson STATIC "${cjson_SOURCE_DIR}/cJSON.c")
    target_include_directories(cjson SYSTEM PUBLIC "${cjson_SOURCE_DIR}")
    target_compile_definitions(cjson PUBLIC CJSON_HIDE_SYMBOLS PRIVATE ENABLE_LOCALES)
    target_link_libraries(dependencies INTERFACE cjson)
endif()

use_system(stb stb)
if(NOT stb_IS_SYSTEM)
    fetch_source(stb)
    file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WINDOWS_UTF8
#define STBIW_WINDOWS_UTF8
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_vorbis.c>
]])
    # Debian splits a header out of stb_vorbis.c. This gives the same one.
    file(CONFIGURE OUTPUT stb/stb_vorbis.h CONTENT [[
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>
]])
    add_library(stb_source STATIC "${CMAKE_BINARY_DIR}/stb.c")
    target_include_directories(stb_source SYSTEM PUBLIC
                               "${stb_SOURCE_DIR}" "${CMAKE_BINARY_DIR}/stb")
    target_link_libraries(dependencies INTERFACE stb_source)
endif()

include(cmake/expat.cmake OPTIONAL) # A game that reads no Tiled maps has no such file.

if(EMSCRIPTEN) # WebGL needs no loader, so one line stands in for glad.
    file(CONFIGURE OUTPUT webgl/glad/gl.h CONTENT "#include <GLES3/gl3.h>\n")
    target_include_directories(dependencies SYSTEM INTERFACE "${CMAKE_BINARY_DIR}/webgl")
    return()
endif()
if(NOT GLAD)
    find_program(GLAD glad)
    execute_process(COMMAND "${GLAD}" --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
    if(NOT glad_help MATCHES "--merge") # Older systems package glad 1, which lacks this flag.
        unset(GLAD CACHE)
        message(FATAL_ERROR "The program `glad` is missing, or is older than version 2. Install "
                            "your system's package of glad 2, or run `pipx install glad2`")
    endif()
endif()
set(glad "${GENERATED}/glad")
add_custom_command(
    OUTPUT "${glad}/src/gl.c" "${glad}/include/glad/gl.h"
    COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions= --out-path "${glad}" c
    VERBATIM)
add_library(glad STATIC "${glad}/src/gl.c")
target_include_directories(glad SYSTEM PUBLIC "${glad}/include")
target_link_libraries(dependencies INTERFACE glad $<$<NOT:$<BOOL:${MSVC}>>:m>)
