// Reads Wavefront .obj files with the colours and textures of their .mtl files. Units and axes stay
// the file's own. docs/rendering.md lists what is used and what is not.
#pragma once

#include "base/file.h"
#include "render/mesh.h"

// A file past any of these is refused.
enum {
    OBJ_MAX_POINTS = 1 << 21, // Of each kind: positions, normals and texture coordinates.
    OBJ_MAX_TRIANGLES = 1 << 20,
    OBJ_MAX_CORNERS = 2048, // Of one face.
    OBJ_MAX_MATERIALS = 256,
};

// Adds an asset, such as "models/tree.obj". A bad file gives one warning and a chequered cube.
void obj_load(MeshData *mesh, const char *name);

// Whether the bytes look like an .obj file.
bool obj_is(Bytes bytes);

// Adds the file's triangles, and counts the materials that they use. The error names the file and
// the line, and leaves `mesh` as it was. A bad .mtl or image only gives a warning.
bool obj_read(MeshData *mesh, const char *path, FileReader *read, int *materials, Error *error);
