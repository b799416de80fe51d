// A replay of version 0.1.0 may start with a snapshot, whose components differ from today's. If you
// have no such file, delete this one, and UPGRADE_SNAPSHOT in world.h.
#include "snapshot.h"

#include <cJSON.h>

static void rename_bits(cJSON *bits)
{
    for (int i = cJSON_GetArraySize(bits) - 1; i >= 0; i--) {
        const char *name = cJSON_GetStringValue(cJSON_GetArrayItem(bits, i));
        if (name && strcmp(name, "body") == 0) {
            cJSON_SetValuestring(cJSON_GetArrayItem(bits, i), "character");
        } else if (name && strcmp(name, "move") == 0) {
            cJSON_DeleteItemFromArray(bits, i);
        }
    }
}

static void upgrade_components(cJSON *components)
{
    cJSON_DeleteItemFromObject(components, "move"); // Only dust had it.
    cJSON *collide = cJSON_GetObjectItem(components, "collide");
    cJSON *body = cJSON_GetObjectItem(components, "body");
    cJSON *velocity = cJSON_GetObjectItem(body, "velocity");
    if (!collide || !velocity) {
        return;
    }
    cJSON_AddItemToObject(components, "character", cJSON_DetachItemViaPointer(components, body));
    cJSON_AddItemToArray(velocity, cJSON_CreateNumber(0));
    cJSON_AddNumberToObject(body, "max_fall", FALL_SPEED);
    cJSON_DeleteItemFromObject(body, "grounded"); // The next tick finds these three again.
    cJSON_DeleteItemFromObject(body, "blocked");
    cJSON_DeleteItemFromObject(body, "impact");
    cJSON_DeleteItemFromObject(collide, "blocked_by");
    cJSON_AddStringToObject(collide, "blocked_by", "wall");
    cJSON_AddStringToObject(collide, "ledges", "ledge");
}

void upgrade_snapshot(const cJSON *snapshot)
{
    cJSON *pools = cJSON_GetObjectItem(snapshot, "pools");
    if (!cJSON_IsObject(pools) || cJSON_HasObjectItem(pools, "camera_follow")) {
        return; // Only 0.1.0 lacked that pool.
    }
    cJSON *follow = cJSON_Parse("{\"offset\": [0, 18], \"look_ahead\": [0.35, 0]}");
    cJSON_AddItemToObject(pools, "camera_follow", follow);
    cJSON *targets = cJSON_AddArrayToObject(follow, "targets");
    const cJSON *entities = cJSON_GetObjectItem(snapshot, "entities");
    const cJSON *entity;
    cJSON_ArrayForEach (entity, entities) {
        const cJSON *slot = cJSON_GetObjectItem(entity, "slot");
        cJSON *components = cJSON_GetObjectItem(entity, "components");
        rename_bits(cJSON_GetObjectItem(slot, "on"));
        upgrade_components(components);
        if (cJSON_HasObjectItem(components, "hero")) {
            cJSON_AddItemToArray(targets, cJSON_Duplicate(cJSON_GetObjectItem(slot, "index"), 0));
            cJSON_AddItemToArray(targets,
                                 cJSON_Duplicate(cJSON_GetObjectItem(slot, "generation"), 0));
        }
    }
}
