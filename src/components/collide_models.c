#include "core.h"

#include <stdlib.h>

typedef struct CachedShape {
    uint64_t id; // The model and the variant.
    struct CachedShape *next;
    ModelShape shape;
} CachedShape;

void model_shapes_free(ModelShapes *shapes)
{
    for (int i = 0; i < COUNT(shapes->chains); i++) {
        for (CachedShape *cached; (cached = shapes->chains[i]);) {
            shapes->chains[i] = cached->next;
            free(cached->shape.corners);
            box_tree_free(&cached->shape.tree);
            free(cached);
        }
    }
}

// A triangle with no area has no normal, so it is left out.
static void build_model_shape(ModelShape *shape, const MeshData *mesh)
{
    shape->corners = memory_new((size_t)mesh->indices_count * sizeof(vec3s));
    int count = 0;
    for (int i = 0; i + 2 < mesh->indices_count; i += 3) {
        vec3s *corners = &shape->corners[count];
        for (int k = 0; k < 3; k++) {
            corners[k] = mesh->vertices[mesh->indices[i + k]].position;
        }
        const Convex triangle = convex_triangle(corners[0], corners[1], corners[2]);
        const vec3s area = glms_vec3_cross(triangle.axes[1], triangle.axes[2]);
        if (vec3_is_finite(area) && !glms_vec3_eq(area, 0)) {
            const Box box = convex_bounds(&triangle);
            shape->bounds = count ? box_around(shape->bounds, box) : box;
            box_tree_add(&shape->tree, box, count / 3, UINT32_MAX);
            count += 3;
        }
    }
    box_tree_build(&shape->tree);
    shape->key = hash_bytes((const uint8_t *)shape->corners, (size_t)count * sizeof(vec3s));
    if (!hull_build(&shape->hull, shape->corners, count)) {
        shape->hull.points_count = 0;
    }
}

const ModelShape *collide_model(const Game *game, Entity e)
{
    const Render *render = &game->world.render[e];
    if (!has(&game->world, e, HAS_RENDER) && bytes_are_zero(render, sizeof *render)) {
        log_warning_once("entity %u's COLLIDE_HULL or COLLIDE_MESH needs a Render, for its model. "
                         "A box stands in for it",
                         e);
        return NULL;
    }
    ModelShapes *shapes = &game->resources->model_shapes;
    if (shapes->scene != game->resources->scenes) {
        shapes->scene = game->resources->scenes;
        model_shapes_free(shapes);
    }
    const uint64_t id = (uint64_t)render->model << 32 | render->variant;
    CachedShape **link = &shapes->chains[hash_number(0, id) % COUNT(shapes->chains)];
    while (*link && (*link)->id != id) {
        link = &(*link)->next;
    }
    if (!*link) {
        MeshData mesh = model_triangles(game, render->model, render->variant, true);
        *link = memory_new(sizeof(CachedShape));
        (*link)->id = id;
        build_model_shape(&(*link)->shape, &mesh);
        mesh_data_free(&mesh);
    }
    return &(*link)->shape;
}
