// The scene is only a camera. All that changes is in the State, and in game->dialogue.
#pragma once

#define MAX_ENTITIES 63

#include "com_camera.h"
#include "com_dialogue.h"
#include "com_image.h"
#include "hints.h"
#include "ui.h"

#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Camera, camera, CAMERA)

#define RESOURCES(X)    \
    X(Images, images)   \
    X(Widgets, widgets) \
    X(YarnScript, yarn_script)

#define PART_STATES(X)              \
    X(Dialogue, dialogue, DIALOGUE) \
    X(Ui, ui, UI)

#define CHECKS(X) X(yarn_file_check, yarn_file_kind)
