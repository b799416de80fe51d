# Tries parts that Dry Gulch doesn't take on Dry Gulch's own world.
add_c_tests(lib)

target_sources(test_gulch_save PRIVATE "${SRC}/components/com_save.c")
target_link_libraries(test_gulch_save PRIVATE drygulch_code)

# Classes need two more rows in world.h, and so only the few files that a campfire takes are built
# again. The linker drops what they hold of the rest of the game.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${GAME_FOLDER}/world.h")
file(READ "${GAME_FOLDER}/world.h" world)
string(REPLACE "X(Cull," "X(Class, class_of, CLASS) X(Cull," world "${world}")
string(REPLACE "X(Paths," "X(Classes, classes) X(Paths," world "${world}")
file(CONFIGURE OUTPUT world.h CONTENT "${world}#include \"com_class.h\"\n" @ONLY)

target_sources(test_gulch_campfire PRIVATE "${GAME_FOLDER}/blueprints/blu_campfire.c")
foreach(file components/com_class components/com_cull core/builder core/entity core/tables core/transform)
    target_sources(test_gulch_campfire PRIVATE "${SRC}/${file}.c")
endforeach()
target_include_directories(test_gulch_campfire PRIVATE
    "${CMAKE_CURRENT_BINARY_DIR}" "${GAME_FOLDER}" "${GAME_FOLDER}/components"
    "${SRC}/components" "${SRC}/core")
target_compile_options(test_gulch_campfire PRIVATE -ffunction-sections -fdata-sections)
target_link_options(test_gulch_campfire PRIVATE
    "LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>")
if(WIN32) # Its linker wants even the functions that only dropped code calls.
    target_link_libraries(test_gulch_campfire PRIVATE drygulch_code)
endif()
