# Lets the project lie in a folder of any name, such as "Ludum Dare #61".

# Where the build writes generated source. CMake refuses a # in the path of a command's output.
set(GENERATED "${CMAKE_BINARY_DIR}")
if(GENERATED MATCHES "#")
    string(MD5 name "${CMAKE_BINARY_DIR}")
    set(GENERATED "${CACHE_FOLDER}/generated/${name}")
    file(MAKE_DIRECTORY "${GENERATED}")
endif()

# Defines a macro as a path in quotes. CMake would drop a definition that has a # in it.
function(define_path target scope name path)
    string(REPLACE "#" "\\043" path "${path}")
    string(REPLACE "?" "\\077" path "${path}") # Or it could start a trigraph.
    target_compile_definitions(${target} ${scope} "${name}=\"${path}\"")
endfunction()
