#include "check_kinds.h"
#include "core.h"

#include "voxel/vox_file.h"

#include <stdlib.h>

static const Names model_names = NAMES(MODELS);

#define AS_MATERIAL_DATA(id, ...) [id] = {__VA_ARGS__},
static const MaterialData material_rows[] = {ALL_MATERIALS(AS_MATERIAL_DATA)};

void render_flash(World *world, Entity root)
{
    EACH_IN_TREE (world, e, root) {
        if (has(world, e, HAS_RENDER)) {
            world->render[e].flash_until = world->ticks + FLASH_TICKS;
        }
    }
}

void model_cube(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->pivot = VEC3(0.5f, 0.5f, 0.5f);
    voxels_dot(v, 0, 0, 0, PAINT(0));
}

#define AS_MODEL_CASE(...) MODEL_CASE(__VA_ARGS__, Voxels, 0)
#define MODEL_CASE(id, function, Type, ...)          \
    case id: {                                       \
        void function(Type *, uint32_t);             \
        function(_Generic((Type *)0, Voxels *        \
                          : &data.voxels, MeshData * \
                          : &data.mesh, ModelData *  \
                          : &data),                  \
                 variant);                           \
    } break;

static void mesh_voxels(ModelData *data, Model model)
{
    Error error;
    if (!data->mesh.vertices && !voxels_mesh(&data->voxels, &data->mesh, &error)) {
        const Name name = names_get(model_names, (int)model);
        log_warning_once("%s: the model is too large: %s",
                         data->voxels.file ? data->voxels.file : name.text, error.text);
        voxels_placeholder(&data->voxels);
        voxels_mesh(&data->voxels, &data->mesh, &error);
    }
}

MeshData model_triangles(const Game *game, Model model, uint32_t variant, bool exact)
{
    ModelData data = {.game = game, .model = model};
    switch (model) {
        MODELS(AS_MODEL_CASE) // NOLINT(bugprone-branch-clone): models may share a function.
    default:
        break;
    }
    data.voxels.exact = exact;
    mesh_voxels(&data, model);
    voxels_free(&data.voxels);
    return data.mesh;
}

static int make_mesh(const Game *game, Model model, uint32_t variant)
{
    Meshes *meshes = &game->resources->meshes;
    if (model == MODEL_CUBE && (meshes->preview.voxels.boxes || meshes->preview.mesh.vertices)) {
        mesh_voxels(&meshes->preview, model);
        return renderer_add_mesh(&meshes->renderer, &meshes->preview.mesh);
    }
    MeshData data = model_triangles(game, model, variant, false);
    const int mesh = renderer_add_mesh(&meshes->renderer, &data);
    mesh_data_free(&data);
    return mesh;
}

int meshes_get(const Game *game, Model model, uint32_t variant)
{
    Meshes *meshes = &game->resources->meshes;
    const uint64_t key = (uint64_t)(model + 1) << 32 | variant;
    int slot = (int)(hash_number(0, key) % COUNT(meshes->slots));
    while (meshes->slots[slot].key && meshes->slots[slot].key != key) {
        slot = (slot + 1) % COUNT(meshes->slots);
    }
    if (!meshes->slots[slot].key) {
        if (meshes->renderer.mesh_count == MAX_MESHES) {
            log_warning_once("too many models in one scene: raise MAX_MESHES (%d)", MAX_MESHES);
            return 0;
        }
        meshes->slots[slot].key = key;
        meshes->slots[slot].mesh = make_mesh(game, model, variant);
    }
    return meshes->slots[slot].mesh;
}

// Frees the last scene's meshes, and makes this one's now, so that none causes a stutter in play.
// They are drawn in this order, so a scene that spawns its ground last has less overdraw.
static void change_scene(const Game *game, Meshes *meshes)
{
    const World *world = &game->world;
    while (meshes->renderer.material_count < MATERIAL_COUNT) {
        renderer_add_material(&meshes->renderer, &material_rows[meshes->renderer.material_count]);
    }
    renderer_drop_meshes(&meshes->renderer);
    memset(meshes->slots, 0, sizeof meshes->slots);
    meshes_get(game, MODEL_CUBE, 0); // Mesh 0 shows in place of any that don't fit.
    for (Entity e = 1; e <= world->last; e++) {
        meshes_get(game, world->render[e].model, world->render[e].variant);
    }
}

// A 2D game has no reason to set a Sky, and without one its models would be black.
static Sky sky_for(const World *world, const View *view)
{
    const bool is_unlit =
        bytes_are_zero(&world->sky, sizeof(Sky)) && !entity_with(world, HAS_LIGHT);
    return is_unlit && view_is_2d(view) ? (Sky){{1, 3, 4}, 0xc0c0c0, 0xc8c8c8, 0x989898}
                                        : world->sky;
}

static void add_lights(const World *world, Renderer *renderer, float blend)
{
    EACH (world, e, HAS_LIGHT) {
        const Light *light = &world->light[e];
        const mat4s matrix = transform_blended(world, e, blend);
        const vec3s color =
            glms_vec3_scale(color_to_linear(light->color), light_strength(light, world->ticks, e));
        const vec3s toward = light_direction(light, &matrix);
        renderer_light(renderer, (PointLight){matrix_column(&matrix, 3), light->range, color,
                                              light->halo, light->cone, toward, light->shadows});
    }
}

// Compiles the scene's programs now, even for what is out of view or switched off.
static void prepare_scene(const Game *game, Renderer *renderer)
{
    const World *world = &game->world;
    for (Entity e = 1; e <= world->last; e++) {
        renderer->has_spots |= world->light[e].cone > 0;
    }
    EACH (world, e, HAS_RENDER) {
        const Render *render = &world->render[e];
        MeshLook look = {.material = (int)render->material};
        memcpy(look.palette, render->palette, sizeof look.palette);
        uint32_t variant = render->variant;
        render_pose(game, e, 1, &look, &variant);
        renderer_prepare(renderer, meshes_get(game, render->model, variant), &look);
    }
}

Renderer *render_begin(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    Meshes *meshes = &game->resources->meshes;
    const bool is_new_scene = meshes->scene != game->resources->scenes;
    if (is_new_scene) {
        meshes->scene = game->resources->scenes;
        change_scene(game, meshes);
    }
    if (!frame->is_gathering) {
        frame->is_gathering = true;
        const View view = camera_view_for(game, frame);
        const float time = ((float)(world->ticks % RENDER_CLOCK_TICKS) + frame->blend) * TICK;
        const bool unlit = world->camera[camera_drawing(game, frame)].unlit;
        const Sky even = {.sky = 0xffffff, .bounce = 0xffffff, .background = world->sky.background};
        renderer_begin(&meshes->renderer, frame, view, unlit ? even : sky_for(world, &view), time);
        if (!unlit) {
            add_lights(world, &meshes->renderer, frame->blend);
        }
    }
    if (is_new_scene) {
        prepare_scene(game, &meshes->renderer);
    }
    return &meshes->renderer;
}

void meshes_free(Meshes *meshes)
{
    renderer_free(&meshes->renderer);
    voxels_free(&meshes->preview.voxels);
    mesh_data_free(&meshes->preview.mesh);
}

void render_show_preview(World *world, Box bounds)
{
    const float scale = 10 / fmaxf(glms_vec3_norm(bounds.half), 1e-6f); // 20 units across.
    world->sky = (Sky){{-1, 3, 2}, 0xe0d8c8, 0xb0b8c8, 0x908880, 0x30343c};
    const Builder camera = spawn(world);
    ADD(camera, Transform, .rotation = rotation_degrees(-25, 30, 0));
    ADD(camera, Camera, .height = 22);
    const Builder model = spawn(world);
    ADD(model, Transform, glms_vec3_scale(bounds.center, -scale), .scale = {scale, scale, scale});
    ADD(model, Render, MODEL_CUBE, .palette = {0xe06050, 0x60b060, 0x6080e0, 0xe0c050});
}

const CheckKind vox_file_kind = {"a MagicaVoxel file", vox_is};

bool vox_file_check(Game *game, const char *path, Error *error)
{
    Bytes bytes;
    VoxFile file;
    const bool ok = file_read(path, &bytes, error) &&
                    (vox_parse(bytes, &file, error) || fail(error, "%s: %s", path, error->text));
    free(bytes.data);
    if (!ok) {
        return false;
    }
    vox_print_summary(&file);
    Voxels *voxels = &game->resources->meshes.preview.voxels;
    voxels_add_file(voxels, &file);
    voxels->file = path;
    free(file.cells);
    const vec3s half = {(float)(file.high[0] - file.low[0] + 1) / 2,
                        (float)(file.high[2] - file.low[2] + 1) / 2,
                        (float)(file.high[1] - file.low[1] + 1) / 2};
    render_show_preview(&game->world, (Box){{0, half.y, 0}, half});
    return true;
}

const CheckKind texture_file_kind = {"an image", image_is};

bool texture_file_check(Game *game, const char *path, Error *error)
{
    Image image;
    if (!image_check(path, &image, error)) {
        return false;
    }
    MeshData *mesh = &game->resources->meshes.preview.mesh;
    mesh_data_use_image(mesh, image);
    SHAPE(mesh, SHAPE_PLANE, .size = {(float)image.width, 1, (float)image.height},
          .color = 0xffffff | MESH_GLOW, .rotation = rotation_degrees(65, 30, 0));
    render_show_preview(&game->world, mesh_data_bounds(mesh));
    return true;
}
