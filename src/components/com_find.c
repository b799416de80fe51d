#include "core.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Building an index costs as much as a few scans, so the first searches after a change just scan.
enum { SEARCHES_BEFORE_INDEX = 2, CANDIDATE_WORDS = ENTITY_SLOTS / 64 };

// The hash for newly placed entities. They may move after the index is built, so every search by
// place reads their chain.
enum { UNPLACED_HASH = 0 };

// A chained hash table of entities, by their grid cube or by their class.
typedef struct {
    uint32_t steps, spawned, updates; // Their values when `searches` was last 0.
    int searches;
    uint32_t buckets;
    Entity first[ENTITY_SLOTS];
    Entity next[ENTITY_SLOTS];
} FindIndex;

typedef struct FindIndexes {
    FindIndex places, classes;
    uint64_t candidates[CANDIDATE_WORDS]; // A bit for each entity, so each comes once, in order.
} FindIndexes;

typedef struct {
    int low[3], high[3];
} FindRange;

void finder_free(Finder *finder)
{
    free(finder->indexes);
}

static const Fields find_fields =
    FIELDS(FIELD(FindQuery, has), FIELD(FindQuery, lacks),
           {FIELD_AT(FindQuery, class_name), .step = sizeof(char *)}, FIELD(FindQuery, at),
           FIELD_OR(FindQuery, radius, INFINITY),
           FIELD_OR(FindQuery, half, {INFINITY, INFINITY, INFINITY}), FIELD(FindQuery, cell));

FindQuery find_written(FindQuery written, const char *text)
{
    FindQuery find = written;
    initializer_fill_defaults(find_fields, &find, &written, text);
    return find;
}

// It was spawned or teleported since the last sys_transform.
static bool is_newly_placed(const World *world, Entity e)
{
    return world->snap_tick[e] == UINT32_MAX;
}

static vec3s place_of(const World *world, Entity e)
{
    return is_newly_placed(world, e) ? position_of(world, e) : matrix_column(&world->matrix[e], 3);
}

// In doubles, where squares can't overflow. A NaN is in no place.
static bool is_in_place(const FindQuery *find, vec3s position)
{
    double squared = 0;
    for (int i = 0; i < 3; i++) {
        const double here = position.raw[i];
        const double at = find->at.raw[i];
        squared += (here - at) * (here - at);
        if ((find->half.raw[i] != INFINITY && !(fabs(here - at) <= find->half.raw[i])) ||
            (find->cell != 0 && floor(here / find->cell) != floor(at / find->cell))) {
            return false;
        }
    }
    return find->radius == INFINITY || sqrt(squared) <= find->radius;
}

static bool passes_query(const World *world, const FindQuery *find, Entity e)
{
    return entity_alive(world, e) && has(world, e, find->has) &&
           !(world->signature[e] & find->lacks) &&
           (!find->class_name || class_is(world, e, find->class_name)) &&
           is_in_place(find, place_of(world, e));
}

static int cube_of(double coordinate)
{
    return (int)fmin(fmax(floor(coordinate / FIND_INDEX_CELL), -1e9), 1e9); // NaN too.
}

static uint64_t cube_hash(int x, int y, int z)
{
    return hash_number((uint64_t)(uint32_t)x << 32 | (uint32_t)y, (uint32_t)z * 0x9e3779b1ULL);
}

static uint64_t place_hash(const World *world, Entity e)
{
    const vec3s at = place_of(world, e);
    return is_newly_placed(world, e) ? UNPLACED_HASH
                                     : cube_hash(cube_of(at.x), cube_of(at.y), cube_of(at.z));
}

static uint64_t class_hash(const World *world, Entity e)
{
    return hash_text(0, world->class_of[e].name);
}

// The cubes that a search can reach. Returns how many.
static double cubes_of(const FindQuery *find, FindRange *cubes)
{
    double count = 1;
    for (int i = 0; i < 3; i++) {
        double reach = fminf(find->radius, find->half.raw[i]);
        reach = find->cell != 0 ? fmin(reach, fabsf(find->cell)) : reach;
        reach = fmax(reach, 0) * 1.0001; // A little more, for rounding.
        cubes->low[i] = cube_of(find->at.raw[i] - reach);
        cubes->high[i] = cube_of(find->at.raw[i] + reach);
        count *= isfinite(reach) ? (double)cubes->high[i] - cubes->low[i] + 1 : INFINITY;
    }
    return count;
}

// Whether to use the index for this search. If so, it is up to date.
static bool prepare_index(FindIndex *index, const Game *game,
                          uint64_t hash_of(const World *, Entity))
{
    const World *world = &game->world;
    if (index->steps != game->resources->steps || index->spawned != world->spawned ||
        index->updates != world->updates) {
        index->steps = game->resources->steps;
        index->spawned = world->spawned;
        index->updates = world->updates;
        index->searches = 0;
    }
    if (index->searches == SEARCHES_BEFORE_INDEX) {
        index->buckets = world->last + 1;
        memset(index->first, 0, index->buckets * sizeof(Entity));
        for (Entity e = 1; e <= world->last; e++) {
            if (entity_alive(world, e)) {
                Entity *first = &index->first[hash_of(world, e) % index->buckets];
                index->next[e] = *first;
                *first = e;
            }
        }
    }
    index->searches += index->searches <= SEARCHES_BEFORE_INDEX;
    return index->searches > SEARCHES_BEFORE_INDEX;
}

static void mark_chain(uint64_t *candidates, const FindIndex *index, uint64_t hash)
{
    for (Entity e = index->first[hash % index->buckets]; e; e = index->next[e]) {
        candidates[e / 64] |= (uint64_t)1 << e % 64;
    }
}

// Marks every match, and maybe other entities. Returns whether it used an index, and not only the
// signatures.
static bool mark_candidates(FindIndexes *indexes, const Game *game, const FindQuery *find)
{
    const World *world = &game->world;
    const size_t words = world->last / 64 + 1;
    memset(indexes->candidates, 0, words * sizeof(uint64_t));
    FindRange cubes;
    if (cubes_of(find, &cubes) * 2 <= world->count &&
        prepare_index(&indexes->places, game, place_hash)) {
        mark_chain(indexes->candidates, &indexes->places, UNPLACED_HASH);
        for (int z = cubes.low[2]; z <= cubes.high[2]; z++) {
            for (int y = cubes.low[1]; y <= cubes.high[1]; y++) {
                for (int x = cubes.low[0]; x <= cubes.high[0]; x++) {
                    mark_chain(indexes->candidates, &indexes->places, cube_hash(x, y, z));
                }
            }
        }
        return true;
    }
    if (find->class_name && prepare_index(&indexes->classes, game, class_hash)) {
        mark_chain(indexes->candidates, &indexes->classes, hash_text(0, find->class_name));
        return true;
    }
    const uint32_t mask = find->has | (find->class_name ? HAS_CLASS : 0);
    for (size_t word = 0; word < words; word++) {
        indexes->candidates[word] = match_64(world->signature + word * 64, mask);
    }
    return false;
}

int find_entities(const Game *game, FindQuery find, Entity *found, int room)
{
    const World *world = &game->world;
    Finder *finder = &game->resources->finder;
    if (!finder->indexes) {
        finder->indexes = memory_new(sizeof(FindIndexes));
    }
    finder->indexed += mark_candidates(finder->indexes, game, &find);
    int count = 0;
    for (Entity word = 0; word <= world->last / 64; word++) {
        for (uint64_t bits = finder->indexes->candidates[word]; bits && count < room;
             bits &= bits - 1) {
            const Entity e = word * 64 + lowest_bit(bits);
            if (passes_query(world, &find, e)) {
                found[count++] = e;
            }
        }
    }
    return count;
}
