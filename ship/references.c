// Prints each file that a map, a sprite sheet or a model refers to and that isn't in the packed
// assets. It uses the game's own loaders, but not its --check, which may not know these formats.
// Usage: ship_references FOLDER NAME, where NAME is a file in that folder.
#include "base/assets.h"

#ifdef WITH_ASEPRITE
#include "aseprite/aseprite.h"
#endif
#ifdef WITH_OBJ
#include "obj/obj.h"
#endif
#ifdef WITH_TILED
#include "tiled/tiled.h"
#endif

#include <SDL_stdinc.h>
#include <stdlib.h>

#ifdef WITH_TILED
static void check_properties(TiledProperties properties)
{
    for (int i = 0; i < properties.count; i++) {
        AssetPath path;
        Error error;
        if (properties.list[i].is_file && !asset_find(properties.list[i].text, &path, &error)) {
            log_warning_once("%s", error.text);
        }
    }
}

static bool check_map(const char *name, Error *error)
{
    TiledMap map;
    if (!tiled_load(name, asset_read, &map, error)) {
        return false;
    }
    check_properties(map.properties);
    for (int i = 0; i < map.layers_count; i++) {
        check_properties(map.layers[i].properties);
    }
    for (int i = 0; i < map.objects_count; i++) {
        check_properties(map.objects[i].properties);
    }
    for (int i = 0; i < map.tiles_count; i++) {
        check_properties(map.tiles[i].properties);
    }
    tiled_free(&map);
    return true;
}
#endif

// Tries each loader, since all of them refuse a file of another format. The loaders warn of each
// file that they can't find.
static void check(const char *name)
{
    Error error;
    AssetPath path;
    if (!asset_find(name, &path, &error)) {
        log_warning("%s", error.text);
    }
#ifdef WITH_ASEPRITE
    AsepriteSheet sheet;
    if (!aseprite_load(name, asset_read, &sheet, &error)) {
        log_warning("%s", error.text);
    }
    aseprite_free(&sheet);
#endif
#ifdef WITH_OBJ
    MeshData mesh = {0};
    int materials = 0;
    if (!obj_read(&mesh, name, asset_read, &materials, &error)) {
        log_warning("%s", error.text);
    }
    mesh_data_free(&mesh);
#endif
#ifdef WITH_TILED
    if (!check_map(name, &error)) {
        log_warning("%s", error.text);
    }
#endif
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        log_error("expected a folder, and the name of a file in it");
        return 2;
    }
    assets_use_only(argv[1]);
    check(argv[2]);
    return 0;
}
