#include "core.h"
#include "tables.h"

#include "gltf/pose.h"

#include <SDL_stdinc.h>

// The lux that show a white surface as white. Blender exports a sun of strength pi as this.
#define WHITE_LUX (683 * GLM_PIf)

// A lamp with no range of its own ends where it has dimmed to this share of white.
#define DIMMEST_LIGHT 0.06f

static const Names layer_names = NAMES(LAYERS);

typedef struct {
    Model model;
    const Gltf *gltf;
    GltfSetup *setup;
    Entity camera; // The first in the file.
} Spawning;

// What a node passes to its children.
typedef struct {
    mat4s matrix; // To the world.
    uint32_t layer, groups;
} Inherited;

static Name class_of(const GltfNode *node)
{
    Name name;
    SDL_strlcpy(name.text, gltf_text(node, "class", node->name), sizeof name.text);
    char *dot = strrchr(name.text, '.');
    if (dot && !dot[1 + strspn(dot + 1, "0123456789")]) {
        *dot = 0;
    }
    return name;
}

static void warn_of_class(const Spawning *level, const GltfNode *node, const char *name)
{
    Name nearest = names_nearest(blueprint_names, name);
    names_keep_nearer(&nearest, name, names_nearest(layer_names, name).text);
    log_warning_once("%s: %s's class \"%s\" is in neither BLUEPRINTS nor LAYERS%s",
                     gltf_path(level->model), node->name, name,
                     names_hint(name, nearest.text).text);
}

// A real light dims with the square of the distance. A Light is matched to it at a third of its
// range, where it has 0.7 of its strength.
static void add_light(Builder builder, const GltfLight *light, const mat4s *matrix)
{
    const float at_one = light->intensity / WHITE_LUX;
    if (light->kind == GLTF_SUN) {
        World *world = builder.world;
        world->sky.toward_sun = matrix_column(matrix, 2);
        world->sky.sun = color_shade(light->color, powf(fminf(at_one, 1), 1 / 2.2f));
    } else if (light->kind == GLTF_LAMP) {
        const float range = light->range > 0 ? light->range : sqrtf(at_one / DIMMEST_LIGHT);
        const float strength = at_one > 0 ? fminf(at_one * 9 / (range * range) / 0.7f, 4) : 0;
        add_Light(builder, (Light){light->color, strength, range, .cone = light->cone,
                                   .toward = {0, 0, -1}, .shadows = light->cone > 0});
    }
}

static void add_mesh(const Spawning *level, Builder builder, const GltfNode *node,
                     const Inherited *own)
{
    ADD(builder, Render, level->model, node->key,
        .palette = {0xffffff, 0xffffff, 0xffffff, 0xffffff}, .groups = own->groups);
    if (gltf_number(node, "visible", 1) == 0) {
        builder.world->signature[built(builder)] &= ~HAS_RENDER;
    }
    if (own->layer) {
        ADD(builder, Collide, .shape = COLLIDE_MESH, .layer = own->layer);
    }
}

static bool draws_itself(const World *world, Entity root)
{
    EACH_IN_TREE (world, e, root) {
        if (has(world, e, HAS_RENDER)) {
            return true;
        }
    }
    return false;
}

// A blueprint's entity is a root, so that it can walk and fall.
static Entity spawn_at_node(World *world, Blueprint blueprint, const mat4s *matrix)
{
    const GltfPlace place = gltf_place_of(matrix);
    const Entity e = spawn_blueprint(world, blueprint, place.position);
    if (e) {
        const Transform own = world->transform[e];
        transform_set_rotation(world, e, glms_quat_mul(place.rotation, own.rotation));
        transform_set_scale(world, e, glms_vec3_mul(place.scale, own.scale));
    }
    return e;
}

static void add_details(Spawning *level, Builder builder, const GltfNode *node)
{
    World *world = builder.world;
    if (node->name[0] && !has(world, built(builder), HAS_NAMED)) {
        Named named = {0};
        SDL_utf8strlcpy(named.name, node->name, sizeof named.name);
        add_Named(builder, named);
    }
    if (node->camera.fov > 0 || node->camera.height > 0) {
        ADD(builder, Camera, node->camera.height, .fov = node->camera.fov,
            .depth = node->camera.depth);
        world->signature[built(builder)] &= ~HAS_CAMERA;
        level->camera = level->camera ? level->camera : built(builder);
    }
}

static void spawn_node(Spawning *level, Builder parent, int index, Inherited own)
{
    World *world = parent.world;
    const GltfNode *node = &level->gltf->nodes[index];
    const Name name = class_of(node);
    const int blueprint = names_find(blueprint_names, name.text);
    const int own_layer = names_find(layer_names, name.text);
    if (blueprint < 0 && own_layer < 0 && gltf_text(node, "class", "")[0]) {
        warn_of_class(level, node, name.text);
    }
    const GltfPlace rest = node->rest;
    const float groups = gltf_number(node, "groups", -1);
    own.matrix = matrix_under(&own.matrix, matrix_from(rest.position, rest.rotation, rest.scale));
    own.layer = own_layer < 0 ? own.layer : 1U << own_layer;
    own.layer = blueprint > 0 || gltf_number(node, "solid", 1) == 0 ? 0 : own.layer;
    own.groups = groups < 0 ? own.groups : (uint32_t)groups;

    Builder builder;
    if (blueprint > 0) {
        builder = builder_for(world, spawn_at_node(world, blueprint, &own.matrix));
    } else {
        builder = spawn_child(parent);
        add_Transform(builder, (Transform){rest.position, rest.rotation, rest.scale});
    }
    if (!built(builder)) {
        return;
    }
    const bool is_stand_in = draws_itself(world, built(builder));
    if (node->mesh >= 0 && !is_stand_in) {
        add_mesh(level, builder, node, &own);
    }
    add_details(level, builder, node);
    add_light(builder, &node->light, &own.matrix);
    const GltfNode *nodes = level->gltf->nodes;
    for (int child = index + 1; child < node->end && !is_stand_in; child = nodes[child].end) {
        if (!nodes[child].hidden && built(builder)) {
            spawn_node(level, builder, child, own);
        }
    }
    if (level->setup && built(builder)) {
        level->setup(builder, node);
    }
}

Entity gltf_spawn(Game *game, Model model, vec3s position, uint32_t layer, GltfSetup *setup)
{
    World *world = &game->world;
    const Gltf *gltf = gltf_get(game, model);
    if (!world_has_room(world, 1 + gltf->nodes_count)) {
        return 0;
    }
    Spawning level = {model, gltf, setup};
    const Builder root = spawn_at(world, position);
    const Inherited top = {transform_matrix(world, built(root)), layer};
    if (!gltf->nodes_count) { // It shows the placeholder.
        ADD(root, Render, model);
    }
    for (int i = 0; i < gltf->nodes_count && built(root); i = gltf->nodes[i].end) {
        if (!gltf->nodes[i].hidden) {
            spawn_node(&level, root, i, top);
        }
    }
    if (entity_alive(world, level.camera) && !entity_with(world, HAS_CAMERA)) {
        world->signature[level.camera] |= HAS_CAMERA;
    }
    transform_update(world);
    return built(root);
}
