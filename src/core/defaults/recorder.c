// Used if src/dev has been deleted.
#include "app/app.h"

bool recorder_open(App *app, Error *error)
{
    (void)app, (void)error;
    return true;
}

void recorder_before_tick(App *app, Input input)
{
    (void)app, (void)input;
}

void recorder_after_tick(App *app)
{
    Resources *resources = app->game->resources;
    if (resources->wants_replay) {
        fail(&resources->replay_notice, "This build keeps no replay.");
    }
}

void recorder_add_trace(App *app)
{
    (void)app;
}

void recorder_close(App *app)
{
    (void)app;
}
