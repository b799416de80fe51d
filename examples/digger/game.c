// A mole digs down to the glowflies that are shut in a cave. Once there is a way, they find it.
#include "core.h"

enum { WIDTH = 40, HEIGHT = 32, CELL = 16, FLIES = 12, HOLLOWS = 1 + FLIES / 2, GOLD = 0xffb040 };
enum { BACK, GROUND }; // The map's layers.

// Earth, with the mole's hollow at the top and the rest below. Painting chooses the edge tiles.
void sce_cave(Game *game)
{
    World *world = &game->world;
    const Entity map = tilemap_make(game, MAP_MINE, VEC3(0), WIDTH, HEIGHT);
    const int earth = tilemap_find_terrain(game, map, "Earth");
    vec3s hollows[HOLLOWS];
    for (int i = 0; i < HOLLOWS; i++) {
        const MapCell cell = {i % 2 * 10 + random_int(&world->layout, 12, 17), 3 + 4 * i};
        hollows[i] = tilemap_cell_center(game, map, cell);
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const MapCell cell = {i % WIDTH, i / WIDTH};
        const vec3s way = glms_vec3_sub(tilemap_cell_center(game, map, cell),
                                        hollows[clamp_int((cell.y - 1) / 4, 0, HOLLOWS - 1)]);
        const float radius = random_float(&world->layout, 1.4f, 2.1f) * CELL;
        tilemap_paint(game, map, BACK, cell, tilemap_find_terrain(game, map, "Dusk"));
        tilemap_paint(game, map, GROUND, cell, hypotf(way.x / 2.2f, way.y) < radius ? 0 : earth);
    }
    for (int i = 0; i < FLIES; i++) {
        const vec3s aside = {i % 2 ? 20 : -20, random_float(&world->layout, -4, 4)};
        const Builder fly = spawn_at(world, glms_vec3_add(hollows[1 + i / 2], aside));
        ADD(fly, Sprite, IMAGE_SPRITES, "fly", .unlit = true);
        ADD(fly, Light, 0x30a080, .range = 70, .halo = 10, .flicker = 0.2f);
        ADD(fly, Collide, .size = {6, 6}, .blocked_by = LAYER_WALL, .dynamic = true);
        ADD(fly, Move, .speed = random_float(&world->layout, 25, 50));
        ADD(fly, Navigate, .chases = LAYER_MOLE);
    }
    const Builder mole = spawn_at(world, hollows[0]);
    ADD(mole, Sprite, IMAGE_SPRITES, .anchor = {0, -0.25f}, .layer = 1);
    ADD(mole, Light, 0xe0b070, .range = 140);
    ADD(mole, Collide, .size = {9, 12}, .layer = LAYER_MOLE, .blocked_by = LAYER_WALL,
        .dynamic = true);
    ADD(mole, Character, .gravity = 800, .max_fall = 300);
    ADD(spawn(world), Camera, .height = 240);
    camera_follow(world, mole.entity, (CameraFollow){.bounds = tilemap_bounds(game, map)});
    scene_darken(world, 0x706898);
}

// Digs out the cell at a point, or lays a brick there. The map's rim stays as it is.
static void work(Game *game, vec3s point, bool builds)
{
    const Entity map = entity_with(&game->world, HAS_TILEMAP);
    const MapCell cell = tilemap_cell_at(game, map, point);
    if (tiled_area_has((TiledArea){1, 1, WIDTH - 2, HEIGHT - 2}, cell) &&
        builds == !tilemap_get(game, map, GROUND, cell)) {
        tilemap_paint(game, map, GROUND, cell,
                      builds ? tilemap_find_terrain(game, map, "Brick") : 0);
        particles_emit(&game->world, tilemap_cell_center(game, map, cell), 14,
                       (EmitParticles){builds ? 0xa8b4cc : 0xc08850, .size = 2.5f, .speed = 70,
                                       .gravity = 300, .lifespan = 0.5f, .layer = 2});
        game->state.rest = builds ? 0 : 14;
    }
}

static void control(Game *game, World *world, const Input *input)
{
    const Entity e = entity_with(world, HAS_CHARACTER);
    Character *mole = &world->character[e];
    const vec3s at = position_of(world, e);
    const vec2s stick = input_stick(input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    const vec3s reach = fabsf(stick.y) > 0.5f ? VEC3(0, stick.y * 15) : VEC3(stick.x * 7, 0);
    const vec3s middle = {(floorf(at.x / CELL) + 0.5f) * CELL, at.y}; // Of the mole's column.
    mole->velocity.x = reach.y != 0 ? (middle.x - at.x) * 15 : stick.x * 80;
    if (input_pressed(input, INPUT_JUMP) && ref_get(world, mole->ground)) {
        mole->velocity.y = 230;
    }
    if (--game->state.rest <= 0) {
        work(game, glms_vec3_add(at, reach), false);
    }
    if (input_held(input, INPUT_BUILD) || input_held(input, INPUT_CLICK)) {
        work(game, VEC3(at.x, at.y - 5.9f - CELL), true); // The first cell wholly below its feet.
    }
    sprite_play(world, e, game->state.rest > 0 ? "dig" : stick.x != 0 ? "walk" : "stand");
    world->sprite[e].flip_x = stick.x != 0 ? stick.x < 0 : world->sprite[e].flip_x;
    EACH (world, fly, HAS_NAVIGATE) { // One that reaches the mole turns gold.
        if (world->light[fly].color != GOLD &&
            glms_vec3_distance(position_of(world, fly), at) < 14) {
            world->sprite[fly].tint = world->light[fly].color = GOLD;
            game->outcome = ++game->state.freed == FLIES ? OUTCOME_WON : OUTCOME_PLAYING;
        }
    }
}

void game_tick(Game *game)
{
    control(game, &game->world, &game->input);
    RUN(sys_navigate);
    RUN(sys_particles);
    RUN(sys_sprite);
    RUN(sys_move);
    RUN(sys_transform);
    RUN(sys_character);
    RUN(sys_collide);
    RUN(sys_camera_follow);
    RUN(sys_camera);
    RUN(sys_touch);
    ui_text(game, VEC2(320, 336), 0xffe8c0, ALIGN_CENTER, 1,
            "%d of %d freed.   Arrows: dig   Space: jump   X: build", game->state.freed, FLIES);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_camera_bounds);
    DRAW(sys_draw_tilemaps);
    DRAW(sys_draw_sprites);
    DRAW(sys_draw_particles);
    DRAW(sys_draw_darkness);
}

// It digs across to the first fly that isn't free, and then down.
void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    const World *world = &game->world;
    const vec3s mole = position_of(world, entity_with(world, HAS_CHARACTER));
    EACH (world, fly, HAS_NAVIGATE) {
        if (world->light[fly].color != GOLD) {
            const vec3s way = glms_vec3_sub(position_of(world, fly), mole);
            input_tilt(input, INPUT_LEFT, INPUT_RIGHT, truncf(way.x / CELL));
            input_hold(input, way.y < 0 ? INPUT_DOWN : INPUT_UP, fabsf(way.x) < CELL);
            break;
        }
    }
}
