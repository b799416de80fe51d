# Makes the library `gltf`, from src/lib/gltf and cgltf.

include("${CMAKE_CURRENT_LIST_DIR}/fetched_library.cmake")
add_fetched_library(gltf cgltf extern/cgltf.h [[
double json_number_in_text(const char *text);
#define CGLTF_ATOF json_number_in_text // atof() would depend on the locale.
#define CGLTF_IMPLEMENTATION
#include <cgltf.h>
]])
if(GAME_SANITIZE) # It reads unaligned numbers, which all of our platforms allow. ASan still checks it.
    set_source_files_properties("${GENERATED}/cgltf/cgltf.c" PROPERTIES COMPILE_OPTIONS
                                -fno-sanitize=undefined)
endif()
