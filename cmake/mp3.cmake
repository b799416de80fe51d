# Makes the library `mp3`, from src/lib/mp3 and dr_mp3. Few systems package dr_mp3, so it always
# comes from its pinned source. That is fetched only when a game that links this library is built.

source_folder(dr_mp3)
set(header "${dr_mp3_SOURCE_DIR}/src/codecs/dr_libs/dr_mp3.h")
set(folder "${GENERATED}/dr_mp3")
add_custom_command(
    OUTPUT "${folder}/dr_mp3.h"
    COMMAND "${CMAKE_COMMAND}" -DNAME=dr_mp3 "-DCACHE_FOLDER=${CACHE_FOLDER}"
            -P "${CMAKE_CURRENT_LIST_DIR}/sources.cmake"
    COMMAND "${CMAKE_COMMAND}" -E copy "${header}" "${folder}/dr_mp3.h"
    COMMENT "Fetching dr_mp3, unless it is in the cache"
    VERBATIM)
file(CONFIGURE OUTPUT "${folder}/dr_mp3.c" CONTENT [[
#define DR_MP3_IMPLEMENTATION
#define DR_MP3_ONLY_MP3
#define DR_MP3_NO_STDIO
#include <dr_mp3.h>
]])

find_sources(mp3_sources "${SRC}/lib/mp3")
add_library(mp3 ${LIB_TYPE} EXCLUDE_FROM_ALL ${mp3_sources} "${folder}/dr_mp3.c" "${folder}/dr_mp3.h")
target_include_directories(mp3 SYSTEM PRIVATE "${folder}")
target_link_libraries(mp3 PUBLIC lib)
if(LIB_TYPE STREQUAL SHARED) # Music plays on while ./jam watch unloads the game's code.
    target_link_options(mp3 PRIVATE LINKER:-z,nodelete)
endif()
