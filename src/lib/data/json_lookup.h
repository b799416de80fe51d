// Looks into JSON that an artist's tool wrote.
#pragma once

#include "data/json.h"

// The member with exactly this key. NULL if it is missing or null, or if `object` is NULL.
const cJSON *json_member(const cJSON *object, const char *key);

// NaN unless all of the text is a number.
double json_number_in_text(const char *text);

// A number, which XML and some editors write as text. NaN for anything else.
double json_number(const cJSON *json);
