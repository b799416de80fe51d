// The hero lands on what a map shows. Each test puts a map of its own in the meadow's place.
#include "play.h"

static Entity begin_on(const char *map)
{
    Error error;
    assert_true(file_make_folder(scratch_path("maps"), &error));
    assert_true(file_write(scratch_path("maps/meadow.tmx"), map, strlen(map), &error));
    assets_add_folder(scratch_path("."));
    begin(1, SCENE_MEADOW);
    idle(2);
    return entity_with(world, HAS_HERO);
}

// A column of twelve cells. Tile 1 is a wall, 2 a ledge, and 3 a wall only in its lowest quarter.
static float feet_after_a_fall(const char *cells, const char *objects)
{
    char text[1024];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='1' height='12' tilewidth='16' tileheight='16'>"
             "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
             "<tile id='0' type='wall'/><tile id='1' type='ledge'/><tile id='2' type='wall'>"
             "<objectgroup><object y='12' width='16' height='4'/></objectgroup></tile></tileset>"
             "<layer width='1' height='12'><data encoding='csv'>%s</data></layer>"
             "<objectgroup><object type='hero' x='8' y='40'/>%s</objectgroup></map>",
             cells, objects);
    const Entity e = begin_on(text);
    const Box hero = collide_box(world, e);
    return hero.half.y - hero.center.y;
}

TEST(he_lands_on_the_highest_of_stacked_ledges_even_from_within_them)
{
    assert_near(feet_after_a_fall("0,0,0,0,0,2,2,2,0,0,0,1", ""), 80, 0.05);
    assert_near(feet_after_a_fall("0,0,2,2,2,0,0,0,0,0,0,1", ""), 48, 0.05);
}

TEST(he_stands_on_a_tile_objects_shape_and_not_on_its_picture)
{
    assert_near(feet_after_a_fall("0,0,0,0,0,0,0,0,0,0,0,1", "<object gid='3' y='176'/>"), 172,
                0.05);
}

TEST(he_runs_over_a_hill_of_sloped_tiles_at_full_speed_with_his_feet_on_it)
{
    const Entity hero = begin_on(
        "<map orientation='orthogonal' width='10' height='3' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
        "<tile id='0' type='wall'/><tile id='1' type='wall'><objectgroup><object>"
        "<polygon points='0,16 16,0 16,16'/></object></objectgroup></tile><tile id='2' type='wall'>"
        "<objectgroup><object><polygon points='0,0 16,16 0,16'/></object></objectgroup></tile>"
        "</tileset><layer width='10' height='3'><data encoding='csv'>"
        "0,0,0,2,1,1,3,0,0,0, 0,0,2,1,1,1,1,3,0,0, 1,1,1,1,1,1,1,1,1,1</data></layer>"
        "<objectgroup><object type='hero' x='8' y='20'/></objectgroup></map>");
    const Character *character = &world->character[hero];
    const float lowest = position_of(world, hero).y;
    float highest = lowest;
    for (int tick = 0; tick < 80; tick++) {
        const float before = position_of(world, hero).x;
        game_step(game, (Input){.values[INPUT_RIGHT] = 255});
        assert_true(tick < 6 ||
                    fabsf(position_of(world, hero).x - before - RUN_SPEED * TICK) < 0.02f);
        assert_true(ref_get(world, character->ground));
        highest = fmaxf(highest, position_of(world, hero).y);
    }
    assert_near(highest - lowest, 32, 0.02);
    assert_near(position_of(world, hero).y, lowest, 0.02);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(he_lands_on_the_highest_of_stacked_ledges_even_from_within_them),
        PLAYED(he_stands_on_a_tile_objects_shape_and_not_on_its_picture),
        PLAYED(he_runs_over_a_hill_of_sloped_tiles_at_full_speed_with_his_feet_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
