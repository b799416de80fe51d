# How a shipped program is compiled and linked. SHIP_SDL is where sdl/CMakeLists.txt installed SDL.

# These reach the other libraries too, which are added after this file. The prefixes keep this
# machine's paths out of the program.
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
if(WIN32 AND DEFINED ENV{SHIP_QUICKLY}) # Template only.
    set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG") # Template only.
endif() # Template only.
foreach(folder "${CACHE_FOLDER}" "${PROJECT_SOURCE_DIR}" "${CMAKE_BINARY_DIR}")
    add_compile_options("-ffile-prefix-map=${folder}=.")
endforeach()

target_include_directories(dependencies SYSTEM INTERFACE "${SHIP_SDL}/include/SDL2")
target_link_libraries(dependencies INTERFACE "${SHIP_SDL}/lib/libSDL2.a")

if(EMSCRIPTEN)
    add_compile_options(-msimd128)
    target_link_options(dependencies INTERFACE
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web
        -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=8MB # The stack that it has on Linux.
        # page.js calls createGame(), fills the file system, and then calls main().
        -sMODULARIZE=1 -sEXPORT_NAME=createGame -sINVOKE_RUN=0 -sEXIT_RUNTIME=1
        -sEXPORTED_RUNTIME_METHODS=FS,callMain
        -sINCOMING_MODULE_JS_API=canvas,onExit,print,printErr,wasmBinary)
    if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.24)
        target_link_options(dependencies INTERFACE "--js-library=${CMAKE_CURRENT_LIST_DIR}/keep.js")
    endif()
    return()
endif()

add_compile_options(-ffunction-sections)
target_link_options(dependencies INTERFACE -s -Wl,--gc-sections)
if(WIN32)
    # ship.sh has compiled the icon. With -mwindows there is no console window.
    target_link_options(dependencies INTERFACE -static -mwindows -Wl,-u,WinMain)
    target_link_libraries(dependencies INTERFACE "${CMAKE_BINARY_DIR}/icon.o"
                          imm32 ole32 oleaut32 setupapi uuid version winmm)
else()
    target_link_libraries(dependencies INTERFACE dl pthread)
endif()
