#pragma once

#define MAX_ENTITIES 63

#include "com_camera.h"
#include "com_image.h"
#include "fonts.h"
#include "ui.h"
#include "ui_text_field.h"

// clang-format off
#define COMPONENTS(X) X(Transform, transform, TRANSFORM) X(Camera, camera, CAMERA)
#define RESOURCES(X) X(Fonts, fonts) X(Images, images) X(Widgets, widgets)
#define PART_STATES(X) X(Ui, ui, UI)
