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

// The loaders warn of each file that they can't find.
static bool check(const char *name, Error *error)
{
    Bytes bytes;
    bool ok = asset_read(name, &bytes, error);
#ifdef WITH_ASEPRITE
    if (ok && aseprite_is(bytes)) {
        AsepriteSheet sheet;
        ok = aseprite_load(name, asset_read, &sheet, error);
        aseprite_free(&sheet);
    }
#endif
#ifdef WITH_OBJ
    if (ok && obj_is(bytes)) {
        MeshData mesh = {0};
        int materials = 0;
        ok = obj_read(&mesh, name, asset_read, &materials, error);
        mesh_data_free(&mesh);
    }
#endif
#ifdef WITH_TILED
    if (ok && tiled_is(bytes)) {
        ok = check_map(name, error);
    }
#endif
    free(bytes.data);
    return ok;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        log_error("expected a folder, and the name of a file in it");
        return 2;
    }
    assets_use_only(argv[1]);
    Error error;
    if (!check(argv[2], &error)) {
        log_error("%s", error.text);
        return 1;
    }
    return 0;
}
