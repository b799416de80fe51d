// --check for Wavefront .obj models.
#include "check_kinds.h"
#include "core.h"

#include "obj/obj.h"

#include <stdio.h>

const CheckKind obj_file_kind = {"a Wavefront .obj", obj_is};

bool obj_file_check(Game *game, const char *path, Error *error)
{
    MeshData *mesh = &game->resources->meshes.preview.mesh;
    int materials = 0;
    if (!obj_read(mesh, path, file_read, &materials, error)) {
        return false;
    }
    printf("{\"format\": \"obj\", \"triangles\": %d, \"materials\": %d}\n", mesh->indices_count / 3,
           materials);
    render_show_preview(&game->world, mesh_data_bounds(mesh));
    return true;
}
