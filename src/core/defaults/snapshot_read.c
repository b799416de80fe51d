// Used if the program has neither the part `snapshot` nor src/dev.
#include "core.h"

#include "data/json_node.h"

void snapshot_read(const JsonNode *json, Game *game)
{
    (void)game;
    json_fail(json, "without src/dev, a game reads one only after ./jam take snapshot");
}
