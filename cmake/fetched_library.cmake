include_guard()

# Makes the library `target`, from src/lib/TARGET and one header of the source that `name` pins.
# `code` compiles that header. Few systems package these, so the source is always the pinned one. It
# is fetched only when a game that links this library is built.
function(add_fetched_library target name header code)
    source_folder(${name})
    set(folder "${GENERATED}/${name}")
    add_custom_command(
        OUTPUT "${folder}/${name}.h"
        COMMAND "${CMAKE_COMMAND}" -DNAME=${name} "-DCACHE_FOLDER=${CACHE_FOLDER}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sources.cmake"
        COMMAND "${CMAKE_COMMAND}" -E copy "${${name}_SOURCE_DIR}/${header}" "${folder}/${name}.h"
        COMMENT "Fetching ${name}, unless it is in the cache"
        VERBATIM)
    file(CONFIGURE OUTPUT "${folder}/${name}.c" CONTENT "${code}")

    find_sources(sources "${SRC}/lib/${target}")
    add_library(${target} ${LIB_TYPE} EXCLUDE_FROM_ALL ${sources} "${folder}/${name}.c" "${folder}/${name}.h")
    target_include_directories(${target} SYSTEM PRIVATE "${folder}")
    target_link_libraries(${target} PUBLIC lib)
    if(LIB_TYPE STREQUAL SHARED) # Music plays on while ./jam watch unloads the game's code.
        target_link_options(${target} PRIVATE LINKER:-z,nodelete)
    endif()
endfunction()
