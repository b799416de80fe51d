// How the mass of evenly dense shapes is spread. In 2D their area counts as their volume.
#pragma once

#include "physics/convex.h"

// Sums over all the shapes so far, about any one point. It starts zeroed.
typedef struct {
    float volume;
    vec3s first;     // The first moment of the volume.
    vec3s second[3]; // The second, as a matrix.
} MassMoments;

void mass_add(MassMoments *moments, const Convex *shape, vec3s about);

// From the point that the moments are about.
vec3s mass_center(const MassMoments *moments);

// The inverse of the inertia tensor about that center. In 2D only Z has one.
void mass_inverse_inertia(const MassMoments *moments, float mass, bool flat, vec3s inverse[3]);
