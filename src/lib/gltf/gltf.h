// Reads glTF 2.0, as .glb or .gltf: a tree of nodes, with meshes, skins, clips, lights and cameras.
// pose.h moves the nodes, and triangles.h makes meshes of them. docs/models.md lists what is used.
#pragma once

#include "base/file.h"
#include "render/mesh.h"

// A file past any of these is refused.
enum {
    GLTF_MAX_TRIANGLES = 1 << 21, // A mesh counts once for each node that shows it.
    GLTF_MAX_VERTICES = 1 << 22,  // Likewise.
    GLTF_MAX_NUMBERS = 1 << 26,   // In all of its meshes and clips.
    GLTF_MAX_PIXELS = 1 << 28,    // In all of its images: 16 of 4,096 by 4,096.
    GLTF_MAX_NODES = 1 << 16,
    GLTF_MAX_DEPTH = 256, // Of the tree.
    GLTF_MAX_MATERIALS = 4096,
};

// Where a node is, relative to its parent.
typedef struct {
    vec3s position;
    versors rotation;
    vec3s scale;
} GltfPlace;

typedef enum { GLTF_NO_LIGHT, GLTF_SUN, GLTF_LAMP } GltfLightKind;

// A light and a camera both point along their node's -Z.
typedef struct {
    GltfLightKind kind;
    Color color;
    float intensity; // Lux for a sun, and candelas for a lamp.
    float range;     // 0 if the file sets none.
    float cone;      // Degrees across, or 0 if it shines every way.
} GltfLight;

typedef struct {
    float fov;    // Degrees, if it has perspective.
    float height; // Otherwise, this is set. With neither, the node has no camera.
    float depth;  // 0 if the file sets none.
} GltfCamera;

typedef struct GltfNode {
    char *name;
    int parent; // Or -1. It comes before its children.
    int end;    // The nodes after this one, up to `end`, are its subtree.
    GltfPlace rest;
    int mesh;       // Or -1.
    uint32_t key;   // For gltf_find_mesh(). It is made from names, so it outlasts an export.
    int first_bone; // Of those that move its mesh: its skin's, or else one of its own.
    bool skinned;
    bool hidden; // Its mesh is left out.
    GltfLight light;
    GltfCamera camera;
    struct cJSON *properties; // Blender's custom properties, or NULL.
} GltfNode;

// Triangles of one material. Their joints count from the first of their node's skin.
typedef struct {
    MeshData data;
    int finish;
    int joints_used; // The greatest joint, plus one.
} GltfPrimitive;

typedef struct {
    int first, end; // Its primitives.
    uint32_t key;   // Of the nodes that show it with no skin, or 0.
} GltfMesh;

// One matrix of a pose: a node's, times the inverse of where the node was when the mesh was bound.
typedef struct {
    int node;
    mat4s inverse_bind;
    bool is_joint; // Of a skin.
    bool is_used;
    Box bounds; // Of the vertices that it moves, as they are in their mesh.
} GltfBone;

typedef enum { GLTF_POSITION, GLTF_ROTATION, GLTF_SCALE } GltfPath;
typedef enum { GLTF_LINEAR, GLTF_STEP, GLTF_CUBIC } GltfCurve;

typedef struct {
    int node;
    GltfPath path;
    GltfCurve curve;
    int keys;
    float *times;
    float *values; // 4 to a rotation, or 3. A cubic key has a tangent before and after its value.
} GltfChannel;

typedef struct {
    char *name;
    uint64_t key;  // For gltf_find_clip().
    float start;   // The time of its first key.
    float seconds; // From then to its last.
    GltfChannel *channels;
    int channels_count, channels_capacity;
} GltfClip;

// A zeroed one is empty.
typedef struct {
    GltfNode *nodes; // Those of the file's scene.
    int nodes_count, nodes_capacity;
    int *keyed; // A hash table of nodes by key, counted from 1. It has 2 slots for each node.
    GltfMesh *meshes;
    GltfPrimitive *primitives;
    int primitives_count, primitives_capacity;
    GltfBone *bones;
    int bones_count, bones_capacity;
    GltfClip *clips;
    int clips_count, clips_capacity;
    MeshFinish *finishes; // Materials that differ only in colour share one.
    int finishes_count, finishes_capacity;
    MeshTexture *textures;
    Image *images;
    int textures_count, images_count;
    int triangles;

    // The last pose that was made. pose.h explains these.
    GltfPlace *places, *sampled, *mixed;
    mat4s *matrices, *joints;
} Gltf;

// Whether the bytes start as a .glb does.
bool gltf_is(Bytes bytes);

// The error names the file and the cause, and leaves `gltf` empty. A bad image only gives a
// warning.
bool gltf_read(Gltf *gltf, const char *path, FileReader *read, Error *error);
void gltf_free(Gltf *gltf);

// Moves the clips of another file to this one, matching their nodes by name. Returns how many of
// their channels found a node.
int gltf_take_clips(Gltf *gltf, Gltf *other);

// The first is -1 if there is none. The second is NULL, and "Walk" also finds "Armature|Walk".
int gltf_find_node(const Gltf *gltf, const char *name);
const GltfClip *gltf_find_clip(const Gltf *gltf, const char *name);

// The first node with this key, or -1. Keys go from 1 to 2^30.
int gltf_find_mesh(const Gltf *gltf, uint32_t key);

// A node's custom properties. Case is ignored in their names, and true and false are 1 and 0.
float gltf_number(const GltfNode *node, const char *name, float otherwise);
const char *gltf_text(const GltfNode *node, const char *name, const char *otherwise);
