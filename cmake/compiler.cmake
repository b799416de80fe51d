# The language, the warnings, what each system needs, and the sanitizers.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Our own code links to this; the dependencies keep their own warnings.
add_library(warnings INTERFACE)
if(MSVC)
    target_compile_options(warnings INTERFACE /W3 /utf-8 $<$<BOOL:${GAME_WERROR}>:/WX>)
else()
    target_compile_options(warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wvla
        -Wno-missing-braces -Wno-missing-field-initializers # {0, 3, 0} is a fine vec3s.
        -Werror=int-conversion # Such as a name where ADD expects an id.
        -Werror=incompatible-pointer-types # Such as `game` in place of `world`.
        $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-error=incompatible-pointer-types-discards-qualifiers>
        -ffp-contract=off # Fused multiply-adds would make a replay depend on the processor.
        -fsigned-char # So would a char that is unsigned on ARM.
        -fno-math-errno
        $<$<BOOL:${GAME_WERROR}>:-Werror>)
endif()

if(APPLE) # There, _XOPEN_SOURCE alone hides even some of POSIX, such as mkdtemp().
    add_compile_definitions(_DARWIN_C_SOURCE)
elseif(MSVC) # The 8 MB of stack that Linux and macOS give.
    add_link_options(/STACK:8388608)
elseif(WIN32)
    add_link_options(LINKER:--stack,8388608)
endif()

if(GAME_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    # These would double the time to compile, and ASan stops at any use of such a pointer.
    add_compile_options(-fno-sanitize=null,object-size,pointer-overflow)
    # tests/fuzz turns this one on again for the parsers, which cast bytes. # Template only.
    add_compile_options(-fno-sanitize=alignment) # Template only.
    add_link_options(-fsanitize=address,undefined)
endif()

if((GAME_WERROR OR GAME_SANITIZE) AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_program(LLD ld.lld)
    if(LLD) # It links the many tests in a third of the time.
        add_link_options(-fuse-ld=lld)
    endif()
endif()
