// Shows and edits any struct, from its field table. Typed text is read like a value in a file, so
// it is checked against the same kinds and ranges.
#pragma once

#include "base/log.h"
#include "data/fields.h"
#include "kit/gui.h"

typedef struct {
    bool changed;
    Error error;          // Empty, unless something that was typed is refused.
    uint32_t followed[2]; // A Ref that was clicked, or zeros.
} FieldEditor;

// `id` tells this struct's rows from those of others.
void edit_fields(FieldEditor *editor, Fields fields, void *data, uint64_t id, float indent);
