// Draws meshes under a sun and lamps. For each frame, begin, add lights and then meshes,
// and end. What is out of view is culled, and the rest takes one draw call for each mesh and
// material in a pass. What is transparent is drawn last, from back to front.
#pragma once

#include "base/color.h"
#include "base/sort.h"
#include "gfx/painter.h"
#include "gfx/surface.h"
#include "math/view.h"
#include "render/light_grid.h"
#include "render/mesh.h"

enum {
    MAX_MESHES = 4096,
    MAX_MATERIALS = 64,
    MAX_LIGHTS = 1024,    // In view: the vec4s of the largest uniform block that OpenGL promises.
    MAX_SHADOW_SPOTS = 4, // In one view. Other spot lights shine with no shadows.
    MAX_POSED_JOINTS = 1024 * 1024 / 3, // In one view: the largest texture that OpenGL promises.
    PALETTE_SIZE = 4,
};

// The light, the background and the fog of a whole scene.
typedef struct {
    vec3s toward_sun; // Of any length. With none, the sun is high, toward +X and +Z.
    Color sun;
    Color sky;        // Lights what faces up, in the shade too.
    Color bounce;     // Lights what faces down. Walls get half of each.
    Color background; // Where nothing is drawn.
    float vignette;   // How much the corners darken, from 0 to 1.

    // These four are for perspective views. For a black zenith, write COLOR_BLACK.
    Color zenith;          // Optional: the background turns to this overhead, and the sun shows.
    float fog_distance;    // If not 0, things fade into the background, and are gone this far away.
    float shadow_distance; // How far ahead shadows reach. Less is sharper. 0 means 40.
    char image[96];        // An equirectangular panorama, in place of `background` and `zenith`.
} Sky;
#define SKY_FIELDS                                                                       \
    FIELD(Sky, toward_sun), FIELD_COLOR(Sky, sun), FIELD_COLOR(Sky, sky),                \
        FIELD_COLOR(Sky, bounce), FIELD_COLOR(Sky, background), FIELD(Sky, vignette),    \
        FIELD_COLOR(Sky, zenith), FIELD(Sky, fog_distance), FIELD(Sky, shadow_distance), \
        FIELD_TEXT(Sky, image)

// How a surface is drawn. With everything left out, it is lit and solid.
typedef struct {
    char texture[96]; // An asset, such as "images/crate.png". It multiplies the mesh's colours.
    char shader[32];  // "water" stands for shaders/water.glsl. docs/rendering.md explains it.
    bool unlit;       // It ignores light, and neither casts nor takes shadows.
    bool transparent; // As the texture or shader says. Otherwise, under half opacity is a hole.
    bool pixelated;   // Texels are sharp squares.
    bool two_sided;
    bool stays_in_bounds;    // Its shader keeps within the mesh's box, so what is out of view is
                             // dropped.
    char normals[96];        // An asset: a normal map, in which green is up.
    char emission[96];       // An asset: light of its own, which adds to what falls on it.
    char second_texture[96]; // An asset, which its shader reads as `second_image`.
    float shine;             // How bright and small its highlights are, from 0 for none to 1.
} MaterialData;

typedef struct {
    Color palette[PALETTE_SIZE]; // A transparent colour makes any material transparent.
    int material;
    Color tint;        // Mixed into the lit colour.
    float tint_amount; // From 0 to 1.
    Color xray;        // Optional: it shows in this colour through what hides it. See COLOR_BLACK.
    bool no_shadow, only_shadow;
    unsigned texture;    // If not 0, it replaces the texture of the mesh or the material.
    const mat4s *joints; // For a mesh with a skin: each joint's matrix, from the mesh to the model.
    int joints_count;
    Box posed_bounds; // The box round it in that pose.
    vec4s params;     // For the material's shader.
} MeshLook;

// In the order that they are drawn. mesh.glsl is compiled with the pass's name defined.
#define PASSES(X)   \
    X(PASS_SHADOW)  \
    X(PASS_SOLID)   \
    X(PASS_XRAY)    \
    X(PASS_SKY)     \
    X(PASS_BLENDED) \
    X(PASS_HALO)
typedef enum { PASSES(AS_ENUM) PASS_COUNT } RenderPass;

// The uniform blocks of mesh.glsl.
typedef enum {
    BLOCK_SCENE,
    BLOCK_LIGHT_PLACES,
    BLOCK_LIGHT_COLORS,
    BLOCK_LIGHT_CONES,
    BLOCK_COUNT
} UniformBlock;

// Instances that are next to each other and have the same state share a draw call.
typedef struct {
    uint8_t pass, material;
    uint16_t mesh;
    unsigned texture;
    uint8_t spot; // In PASS_SHADOW, 0 for the sun, or which of the shadow spots, from 1.
    bool mirrored, posed;
    bool all_blended; // Otherwise, only parts with ALPHA_BLEND are in PASS_BLENDED.
    bool after_xray;  // Solid, but drawn after PASS_XRAY, so that a figure doesn't show through
                      // itself.
} RenderState;

typedef struct {
    vec4s rows[3]; // Of the world matrix.
    Color palette[PALETTE_SIZE];
    uint32_t tint; // The amount is in the top byte.
    float first_joint_row;
    vec4s params;
    RenderState state;
} RenderInstance;

typedef struct {
    uint32_t key; // Its pass, its options and whose shader it has.
    unsigned id;
    int finish_location; // Of the uniform `part_finish`, or -1.
} RenderProgram;

// A spot light that casts shadows in this view.
typedef struct {
    int light;
    float importance;
    View view;
} ShadowSpot;

typedef struct {
    Mesh meshes[MAX_MESHES];
    int mesh_count;
    MaterialData materials[MAX_MATERIALS];
    MeshMaps maps[MAX_MATERIALS];
    unsigned second_textures[MAX_MATERIALS];
    int material_count;

    View view, sun_view;
    float lowest_top, highest_top; // Heights of the meshes in view so far.
    Sky sky;
    bool shows_sky;
    float time;
    Quality quality;
    PointLight lights[MAX_LIGHTS];
    int light_count;
    LightGrid light_grid;
    ShadowSpot spots[MAX_SHADOW_SPOTS];
    int spot_count;
    vec4s *joint_rows; // Three for each joint of each posed mesh.
    int joint_rows_count, joint_rows_capacity;
    RenderInstance *instances;
    int instances_count, instances_capacity;
    SortBuffers sort;             // Has each instance's key. The least is drawn first.
    const RenderInstance *sorted; // Only during renderer_end().

    bool opened;
    bool broken;    // mesh.glsl doesn't compile.
    bool has_spots; // Programs allow for spot lights. It stays on, so that none is made twice.
    Quality opened_quality;
    RenderProgram *programs;
    int programs_count, programs_capacity;
    unsigned instance_buffer, uniform_buffers[BLOCK_COUNT], empty_array;
    unsigned shadow_map, shadow_framebuffer, noise, light_lists, joints;
    unsigned spot_shadow_map, spot_framebuffer; // Made when they are first needed.
    unsigned panorama;
    int panorama_width;
    char panorama_name[96];
    Surface multisampled[MAX_VIEWS], resolved[MAX_VIEWS];
} Renderer;

// Returns the new number, counted from 0. With no room it warns once, and returns 0.
int renderer_add_mesh(Renderer *renderer, const MeshData *data);
void renderer_drop_meshes(Renderer *renderer);

// The same for a material, which lasts as long as the renderer. A texture or a shader that fails is
// reported once, and a chequered texture takes its place.
int renderer_add_material(Renderer *renderer, const MaterialData *material);

// `time` is in seconds, for shaders.
void renderer_begin(Renderer *renderer, const Frame *frame, View view, Sky sky, float time);

// A spot light casts shadows only if it is added before any mesh.
void renderer_light(Renderer *renderer, PointLight light);

// A mesh with a skin is at rest unless the look has all of its joints.
void renderer_mesh(Renderer *renderer, int mesh, const mat4s *matrix, const MeshLook *look);

// Between begin and end: compiles what this mesh will need, so that it causes no stutter later.
void renderer_prepare(Renderer *renderer, int mesh, const MeshLook *look);

// It leaves out the sky if the frame has a background already, or if a 2D view's sky is black. A
// background from before or after then shows between the meshes.
void renderer_end(Renderer *renderer, Painter *painter, Frame *frame);

// A zeroed Renderer is ready to use, and makes its OpenGL objects in its first frame.
void renderer_free(Renderer *renderer);

// From sRGB to linear light, in which colours can be added.
vec3s color_to_linear(Color color);
