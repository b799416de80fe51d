// A replay of version 0.1.0 may start with a snapshot, in which the player is only a RigidBody, and
// the camera circles a Mimic of it. If you have no such file, delete this one, and UPGRADE_SNAPSHOT
// in world.h.
#include "snapshot.h"

#include <cJSON.h>

static void set_names(cJSON *object, const char *key, const char *const *names, int count)
{
    cJSON_DeleteItemFromObject(object, key);
    cJSON *list = cJSON_CreateStringArray(names, count);
    if (!cJSON_AddItemToObject(object, key, list)) {
        cJSON_Delete(list);
    }
}

static void add_character(cJSON *components, cJSON *bits)
{
    cJSON *character = cJSON_AddObjectToObject(components, "character");
    cJSON *body = cJSON_GetObjectItem(components, "rigid_body");
    cJSON_AddItemToObject(character, "velocity", cJSON_DetachItemFromObject(body, "velocity"));
    cJSON_AddItemToObject(character, "ground", cJSON_DetachItemFromObject(body, "ground"));
    cJSON_AddNumberToObject(character, "max_fall", PLAYER_MAX_FALL);
    cJSON_AddStringToObject(character, "on_crush", "crush");
    cJSON_DeleteItemFromObject(cJSON_GetObjectItem(components, "player"), "fall");

    cJSON *collide = cJSON_GetObjectItem(components, "collide");
    if (cJSON_HasObjectItem(collide, "blocked_by")) {
        const char *const layers[] = {"land", "platform", "crate"};
        set_names(collide, "blocked_by", layers, COUNT(layers));
    }
    const cJSON *bit;
    cJSON_ArrayForEach (bit, bits) {
        if (cJSON_IsString(bit) && strcmp(bit->valuestring, "rigid_body") == 0) {
            cJSON_AddItemToArray(bits, cJSON_CreateString("character"));
        }
    }
}

// The camera takes over the Mimic's settings. Its entity stays, with only a Transform.
static void join_camera_and_pivot(cJSON *orbit, const cJSON *pivot)
{
    cJSON *mimic = cJSON_DetachItemFromObject(cJSON_GetObjectItem(pivot, "components"), "mimic");
    const char *const moved[] = {"target", "offset", "stiffness"};
    for (int i = 0; i < COUNT(moved); i++) {
        cJSON_AddItemToObject(orbit, moved[i], cJSON_DetachItemFromObject(mimic, moved[i]));
    }
    cJSON_Delete(mimic);
    const char *const bits[] = {"transform"};
    set_names(cJSON_GetObjectItem(pivot, "slot"), "on", bits, COUNT(bits));

    const char *const walls[] = {"land", "platform"};
    set_names(orbit, "walls", walls, COUNT(walls));
    const bool first_person = cJSON_IsTrue(cJSON_GetObjectItem(orbit, "first_person"));
    cJSON_AddNumberToObject(orbit, "max_pitch", first_person ? 85 : 30);
    cJSON_AddNumberToObject(orbit, "eye_height", 0.15);
    cJSON_DeleteItemFromObject(orbit, "pivot");
}

void upgrade_snapshot(const cJSON *snapshot)
{
    const cJSON *entities = cJSON_GetObjectItem(snapshot, "entities");
    const cJSON *entity;
    const cJSON *pivot = NULL;
    cJSON *orbit = NULL;
    cJSON_ArrayForEach (entity, entities) {
        cJSON *components = cJSON_GetObjectItem(entity, "components");
        if (cJSON_HasObjectItem(cJSON_GetObjectItem(components, "player"), "fall")) {
            add_character(components,
                          cJSON_GetObjectItem(cJSON_GetObjectItem(entity, "slot"), "on"));
        }
        if (cJSON_HasObjectItem(cJSON_GetObjectItem(components, "orbit"), "pivot")) {
            orbit = cJSON_GetObjectItem(components, "orbit");
        }
        pivot = cJSON_HasObjectItem(components, "mimic") ? entity : pivot;
    }
    if (orbit && pivot) {
        join_camera_and_pivot(orbit, pivot);
    }
}
