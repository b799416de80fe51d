# Adds expat, which reads Tiled's XML, to `dependencies`.

use_system(expat expat)
if(NOT expat_IS_SYSTEM)
    fetch_source(expat)
    # Its own build would salt its hashes with arc4random_buf(), which needs glibc 2.36.
    file(CONFIGURE OUTPUT expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#ifndef _WIN32
#define XML_DEV_URANDOM
#endif
]])
    set(folder "${expat_SOURCE_DIR}/expat/lib")
    add_library(expat STATIC "${folder}/xmlparse.c" "${folder}/xmlrole.c" "${folder}/xmltok.c")
    target_include_directories(expat SYSTEM PUBLIC "${folder}" PRIVATE "${CMAKE_BINARY_DIR}/expat")
    target_compile_definitions(expat PUBLIC XML_STATIC)
    target_link_libraries(dependencies INTERFACE expat)
endif()
