# Makes arithmetic give the same bits on every platform, so that a replay plays anywhere. Every
# program gets musl's sinf(), powf() and the like in place of the system's, which each round in their
# own way, and one version of cglm, with no vector instructions.
#
# Only a development build goes on if these can't be fetched. Its MATHS is then "system".

set(MATHS pinned)
if(GAME_DEV AND NOT GAME_PINNED)
    find_path(SYSTEM_CGLM cglm/struct.h)
    if(SYSTEM_CGLM)
        set(optional OPTIONAL)
    endif()
endif()
fetch_source(musl ${optional})
if(musl_SOURCE_DIR)
    fetch_source(cglm ${optional})
endif()
set(cglm_headers "${cglm_SOURCE_DIR}/include")
if(NOT cglm_SOURCE_DIR)
    message(WARNING "This build has the system's maths, so a replay from another build may drift. "
                    "Build again once the network is up")
    set(MATHS system)
    set(cglm_headers "${SYSTEM_CGLM}")
endif()

# cglm adds in another order on each kind of processor, and has no switch for that. In this copy of
# its headers, the macros that name a processor are misspelt, so it takes its plain C.
set(CGLM_INCLUDE "${GENERATED}/cglm")
if(NOT CGLM_COPIED_FROM STREQUAL cglm_headers OR NOT EXISTS "${CGLM_INCLUDE}")
    string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${cglm_headers}") # The path is no pattern.
    file(GLOB_RECURSE headers RELATIVE "${cglm_headers}" "${pattern}/cglm/*.h")
    foreach(header IN LISTS headers)
        file(READ "${cglm_headers}/${header}" text)
        string(REGEX REPLACE "__(SSE|AVX|ARM|wasm)|_M_(ARM|HYBRID)" "NEVER\\0" text "${text}")
        file(WRITE "${CGLM_INCLUDE}/${header}" "${text}")
    endforeach()
    set(CGLM_COPIED_FROM "${cglm_headers}" CACHE INTERNAL "")
endif()
target_include_directories(dependencies SYSTEM INTERFACE "${CGLM_INCLUDE}")
target_compile_definitions(dependencies INTERFACE CGLM_ALL_UNALIGNED CGLM_USE_ANONYMOUS_STRUCT=1)

if(MSVC OR MATHS STREQUAL system) # MSVC can't compile musl.
    set(MATHS system)
    return()
endif()

# IEEE 754 fixes the results of the others, such as sqrt(), floor() and fmod(). It leaves open the
# sign of fmin(0, -0).
set(functions acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp exp2 expm1 fmax fmin hypot
              log log10 log1p log2 pow sin sinh tan tanh)
set(files __cos __cosdf __expo2 __expo2f __rem_pio2 __rem_pio2_large __rem_pio2f __sin __sindf __tan
          __tandf exp_data exp2f_data log_data logf_data log2_data log2f_data pow_data powf_data)
foreach(case divzero invalid oflow uflow xflow)
    list(APPEND files __math_${case} __math_${case}f)
endforeach()
foreach(name IN LISTS functions)
    list(APPEND files ${name} ${name}f)
    # Or an optimiser would work out some calls itself, and rewrite others.
    list(APPEND no_builtins -fno-builtin-${name} -fno-builtin-${name}f)
endforeach()
list(TRANSFORM files REPLACE ".+" "${musl_SOURCE_DIR}/src/math/\\0.c")

# These stand in for the headers of musl's own build, which knows only Linux.
set(folder "${GENERATED}/musl")
configure_file("${musl_SOURCE_DIR}/include/math.h" "${folder}/math.h" COPYONLY)
file(CONFIGURE OUTPUT "${folder}/features.h" CONTENT "#define hidden\n")
file(CONFIGURE OUTPUT "${folder}/endian.h" CONTENT "#define __BYTE_ORDER __LITTLE_ENDIAN\n")
file(CONFIGURE OUTPUT "${folder}/bits/alltypes.h" CONTENT "typedef float float_t;\ntypedef double double_t;\n")

add_library(musl OBJECT ${files})
target_include_directories(musl PRIVATE "${folder}" "${musl_SOURCE_DIR}/src/internal"
                                        "${musl_SOURCE_DIR}/arch/generic")
target_compile_definitions(musl PRIVATE _GNU_SOURCE)
target_compile_options(musl PRIVATE -O2 -w -ffreestanding -fbuiltin ${no_builtins} -fno-math-errno
                                    -ffp-contract=off -U__FP_FAST_FMA -fno-sanitize=all
                                    -fvisibility=hidden) # The graphics driver keeps the system's.
if(GAME_WATCH) # They go into shared libraries.
    set_target_properties(musl PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

# An object file is taken before any library, wherever -lm stands in the command.
set(is_linked $<NOT:$<IN_LIST:$<TARGET_PROPERTY:TYPE>,STATIC_LIBRARY$<SEMICOLON>OBJECT_LIBRARY>>)
target_sources(dependencies INTERFACE $<${is_linked}:$<TARGET_OBJECTS:musl>>)
target_compile_options(dependencies INTERFACE ${no_builtins})
if(MINGW) # Its math.h would turn powf() into pow().
    target_compile_definitions(dependencies INTERFACE __CRT__NO_INLINE)
endif()
