// Heap memory for resources. These never return NULL: out of memory, the program says so and ends.
#pragma once

#include "base/common.h"

void *memory_new(size_t size); // Zeroed. Release it with free().

// Returns `array`, reallocated if necessary so that it has room for `count` elements. It doubles as
// it grows, so an array that is refilled every frame soon stops allocating.
void *memory_reserve(void *array, int *capacity, int count, size_t element_size);

// Adds an element to a growing array that has `name`_count and `name`_capacity beside it.
#define APPEND(name, ...)                                                                      \
    ((name) = (name) && name##_count < name##_capacity                                         \
                  ? (name)                                                                     \
                  : memory_reserve(name, &name##_capacity, name##_count + 1, sizeof(*(name))), \
     (name)[name##_count++] = (__VA_ARGS__))
