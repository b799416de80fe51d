// Hangs an entity from a joint of its parent's glTF model, as a sword hangs from a hand. It keeps
// its own scale.
//
//     CHILD (knight, sword) {
//         ADD(sword, Render, MODEL_SWORD);
//         ADD(sword, Socket, "hand.r");
//     }
#pragma once

#include "com_pose.h"

typedef struct {
    char joint[JOINT_NAME_BYTES];
    vec3s offset; // These two are in the joint's own axes.
    versors rotation;
} Socket;
#define SOCKET_FIELDS \
    FIELD_TEXT(Socket, joint), FIELD(Socket, offset), FIELD_OR(Socket, rotation, {0, 0, 0, 1})
