# Makes the library `mp3`, from src/lib/mp3 and dr_mp3.

include("${CMAKE_CURRENT_LIST_DIR}/fetched_library.cmake")
add_fetched_library(mp3 dr_mp3 src/codecs/dr_libs/dr_mp3.h [[
#define DR_MP3_IMPLEMENTATION
#define DR_MP3_ONLY_MP3
#define DR_MP3_NO_STDIO
#include <dr_mp3.h>
]])
