// Adds the sprites to the scene that sys_render will draw. Those from one image share a draw call.
#include "core.h"

#include <cglm/struct/affine.h>

// Returns false if the renderer has no room for the mesh or the material.
static bool prepare(Billboards *billboards, Renderer *renderer, uint32_t scene)
{
    static const MaterialData material = {
        .shader = "billboard", .two_sided = true, .stays_in_bounds = true};
    if (billboards->scene != scene) {
        billboards->scene = scene;
        MeshData square = {0}; // One unit each way. It stands on the origin and faces +Z.
        SHAPE(&square, SHAPE_PLANE, {0, 0.5f, 0}, .color = PAINT(0),
              .rotation = rotation_degrees(90, 0, 0));
        billboards->square = renderer_add_mesh(renderer, &square);
        if (billboards->square) {
            renderer->meshes[billboards->square].bounds.half.z = 0.5f; // It turns to cast a shadow.
        }
        mesh_data_free(&square);
    }
    if (!billboards->material) {
        billboards->material = renderer_add_material(renderer, &material);
    }
    return billboards->square && billboards->material;
}

// From the entity's own matrix to that of the square.
static mat4s place(mat4s matrix, const Sprite *sprite, SpriteFrame shown, const View *view)
{
    const bool upright = sprite->billboard == BILLBOARD_Y;
    const vec3s right = upright ? level_direction(VEC3(0), view->right) : view->right;
    const vec3s up = upright ? VEC3(0, 1, 0) : view->up;
    const vec3s axes[3] = {right, up, glms_vec3_cross(right, up)};
    for (int i = 0; i < 3 && sprite->billboard != BILLBOARD_NONE; i++) {
        const float scale = glms_vec3_norm(matrix_column(&matrix, i));
        matrix.col[i] = glms_vec4(glms_vec3_scale(axes[i], scale), 0);
    }

    // A trimmed frame keeps its place in the whole one, which stands on the entity.
    const AsepriteFrame box = shown.box;
    const vec2s pixel = glms_vec2_divs(sprite_stretch(sprite, box), PIXELS_PER_UNIT);
    const float aside = (float)(2 * box.left + box.width - box.full_width) / 2 * pixel.x;
    const int above = shown.flip_y ? box.top : box.full_height - box.top - box.height;
    matrix = glms_translate(matrix, VEC3(shown.flip_x ? -aside : aside, (float)above * pixel.y, 0));
    const float width = (float)box.width * pixel.x;
    return glms_scale(matrix, VEC3(width, (float)box.height * pixel.y, width));
}

static void add_billboard(const Game *game, Entity e, SpriteFrame shown, Renderer *renderer,
                          float blend)
{
    const Billboards *billboards = &game->resources->billboards;
    const Sprite *sprite = &game->world.sprite[e];
    shown.flip_x ^= sprite->flip_x;
    shown.flip_y ^= sprite->flip_y;
    const AsepriteFrame box = shown.box;
    const Color flags = (Color)(shown.flip_x | shown.flip_y << 1 |
                                (sprite->billboard != BILLBOARD_NONE) << 2 | sprite->unlit << 3);
    const MeshLook look = {
        // The three spare colours of the palette carry the frame and the flags to billboard.glsl.
        .palette = {color_fade(sprite->tint, glm_clamp_zo(sprite->opacity)),
                    (Color)box.x | (Color)(box.height & 255) << 16,
                    (Color)box.y | (Color)(box.height >> 8) << 16, (Color)box.width | flags << 16},
        .material = billboards->material,
        .tint = 0xffffff,
        .tint_amount = sprite_whiteness(&game->world, e),
        .xray = sprite->xray,
        .no_shadow = sprite->no_shadow || sprite->unlit,
        .texture = shown.texture,
    };
    const mat4s matrix =
        place(transform_blended(&game->world, e, blend), sprite, shown, &renderer->view);
    renderer_mesh(renderer, billboards->square, &matrix, &look);
}

void sys_draw_billboards(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    Resources *resources = game->resources;
    Renderer *renderer = render_begin(game, frame);
    const bool is_ready = prepare(&resources->billboards, renderer, resources->scenes);
    const PatchQueue queue = patches_begin(&resources->painter, renderer->view, frame);
    EACH (world, e, HAS_SPRITE) {
        const Sprite *sprite = &world->sprite[e];
        if (queue.is_2d && !sprite->region[0] && !has(world, e, HAS_ANIMATION)) {
            continue; // A 2D game's own sprites stay flat.
        }
        if (!sprite_is_seen(sprite, frame)) {
            continue;
        }
        resources->sprites.is_drawn[e] = true;
        const vec3s right = sprite->pinned ? VEC3(1, 0, 0) : renderer->view.right;
        const BillboardFacing facing = facing_seen(matrix_column(&world->matrix[e], 2), right);
        const SpriteFrame shown = sprite->monitor ? sprite_monitor_frame(sprite, frame)
                                                  : billboard_frame(game, e, facing);
        if (sprite->pinned) {
            sprite_add_patch(world, e, &shown, &queue);
        } else if (is_ready) {
            add_billboard(game, e, shown, renderer, frame->blend);
        }
    }
}
