# Builds the SDL in SOURCE as one static library, without the parts that no game here calls: its 2D
# renderer, software blitters, Vulkan and sensors. Installing it gives lib/libSDL2.a and
# include/SDL2.
cmake_minimum_required(VERSION 3.21)
project(ship_sdl C)

set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG") # A game spends next to no time in SDL.
add_compile_options(-w -ffunction-sections -fdata-sections "-ffile-prefix-map=${SOURCE}=SDL")
add_compile_definitions(SDL_LEAN_AND_MEAN=1 SDL_DISABLE_IMMINTRIN_H)

if(NOT WIN32 AND NOT EMSCRIPTEN)
    # SDL's own build finds X11, Wayland, ALSA and PulseAudio, and loads each only if the player's
    # machine has it.
    foreach(part SHARED TEST RENDER HAPTIC HIDAPI POWER SENSOR LOCALE VULKAN KMSDRM OSS JACK SNDIO
                 NAS ESD ARTS PIPEWIRE LIBSAMPLERATE RPI VIVANTE)
        set(SDL_${part} OFF CACHE BOOL "")
    endforeach()
    set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
    set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "")
    add_subdirectory("${SOURCE}" sdl)
    return()
endif()

# For Windows and the web, SDL comes with a finished configuration header. Compiling its sources
# with that saves minutes of feature tests.
set(folders . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick
            joystick/virtual libm locale misc power render sensor sensor/dummy stdlib thread timer
            video video/dummy)
if(WIN32)
    list(APPEND folders */windows audio/directsound audio/wasapi audio/winmm joystick/hidapi
                        render/direct3d*) # Only stubs are left of these.
    set(sources "${SOURCE}/src/thread/generic/SDL_syscond.c")
    # Told of a Windows 10 SDK, SDL would include windows.gaming.input.h, which MinGW 10 lacks.
    add_compile_definitions(HAVE_LIBC _INC_WINSDKVER _WIN32_MAXVER=0x0603)
else()
    list(APPEND folders */emscripten loadso/dlopen thread/generic timer/unix)
    if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.24) # As in Debian 12. ../keep.js does this macro's job.
        add_compile_options("-DEM_JS_DEPS(tag,names)=")
    endif()
endif()
foreach(folder IN LISTS folders)
    file(GLOB found "${SOURCE}/src/${folder}/*.c")
    list(APPEND sources ${found})
endforeach()
list(FILTER sources EXCLUDE REGEX "/src/hidapi/windows/") # SDL_hidapi.c includes it.

add_library(SDL2 STATIC ${sources})
target_include_directories(SDL2 PRIVATE "${SOURCE}/include" "${SOURCE}/src/video/khronos")
target_compile_definitions(SDL2 PRIVATE SDL_RENDER_DISABLED=1)
if(WIN32) # Reading this header would take half of the time.
    target_precompile_headers(SDL2 PRIVATE <x86intrin.h>)
endif()
install(TARGETS SDL2 DESTINATION lib)
install(DIRECTORY "${SOURCE}/include/" DESTINATION include/SDL2)
