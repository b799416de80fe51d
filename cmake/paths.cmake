# Lets the project lie in a folder of any name, such as "Ludum Dare #61".

# Where the build writes generated source. CMake refuses a # in the path of a command's output.
set(GENERATED "${CMAKE_BINARY_DIR}")
if(GENERATED MATCHES "#")
    string(MD5 name "${CMAKE_BINARY_DIR}")
    set(GENERATED "${CACHE_FOLDER}/generated/${name}")
    file(MAKE_DIRECTORY "${GENERATED}")
endif()

# jam builds through a link where Ninja can't read the true path, which gcc would give for some headers.
if(IS_SYMLINK "${PROJECT_SOURCE_DIR}" AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-fno-canonical-system-headers>)
endif()

# Defines a macro as a path in quotes. CMake would drop a definition that has a # in it.
function(define_path target scope name path)
    string(REPLACE "#" "\\043" path "${path}")
    string(REPLACE "?" "\\077" path "${path}") # Or it could start a trigraph.
    target_compile_definitions(${target} ${scope} "${name}=\"${path}\"")
endfunction()
