// A replay of version 0.1.0 may start with a snapshot, in which the player is only a RigidBody. If
// you have no such file, delete this one, and UPGRADE_SNAPSHOT in world.h.
#include "snapshot.h"

#include <cJSON.h>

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
        cJSON_ReplaceItemInObject(collide, "blocked_by",
                                  cJSON_CreateStringArray(layers, COUNT(layers)));
    }
    const cJSON *bit;
    cJSON_ArrayForEach (bit, bits) {
        if (cJSON_IsString(bit) && strcmp(bit->valuestring, "rigid_body") == 0) {
            cJSON_AddItemToArray(bits, cJSON_CreateString("character"));
        }
    }
}

void upgrade_snapshot(const cJSON *snapshot)
{
    const cJSON *entities = cJSON_GetObjectItem(snapshot, "entities");
    const cJSON *entity;
    cJSON_ArrayForEach (entity, entities) {
        cJSON *components = cJSON_GetObjectItem(entity, "components");
        if (cJSON_HasObjectItem(cJSON_GetObjectItem(components, "player"), "fall")) {
            add_character(components,
                          cJSON_GetObjectItem(cJSON_GetObjectItem(entity, "slot"), "on"));
        }
    }
}
