// The hero lands on what a map shows. Each test puts a map of its own in the meadow's place.
#include "play.h"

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
    Error error;
    assert_true(file_make_folder(scratch_path("maps"), &error));
    assert_true(file_write(scratch_path("maps/meadow.tmx"), text, strlen(text), &error));
    assets_add_folder(scratch_path("."));
    begin(1, SCENE_MEADOW);
    idle(2);
    const Box hero = collide_box(world, entity_with(world, HAS_HERO));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(he_lands_on_the_highest_of_stacked_ledges_even_from_within_them),
        PLAYED(he_stands_on_a_tile_objects_shape_and_not_on_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
