#include "render/shapes.h"

enum { SMOOTH_SIDES = 20, MAX_FACETS = 256 };

// A circle about Y, on a shape that is one unit across. `slope` is the angle of its normal above
// level, and `v` the row of the image.
typedef struct {
    float radius, y, slope, v;
} Ring;

static uint32_t add_vertex(MeshData *mesh, const Shape *shape, vec3s point, vec3s normal, vec2s uv)
{
    point = glms_quat_rotatev(shape->rotation, glms_vec3_mul(point, shape->size));
    normal = glms_quat_rotatev(shape->rotation, glms_vec3_div(normal, shape->size));
    return mesh_data_add_vertex(mesh, glms_vec3_add(shape->center, point), normal, uv,
                                shape->color);
}

// A grid of squares that faces along an axis, `offset` from the centre.
static void add_face(MeshData *mesh, const Shape *shape, int axis, float sign, float offset,
                     int squares)
{
    const uint32_t first = (uint32_t)mesh->vertices_count;
    const uint32_t stride = (uint32_t)squares + 1;
    vec3s normal = {0};
    normal.raw[axis] = sign;
    for (uint32_t row = 0; row < stride; row++) {
        for (uint32_t column = 0; column < stride; column++) {
            vec3s point = glms_vec3_scale(normal, offset);
            point.raw[(axis + 1) % 3] = sign * ((float)column / (float)squares - 0.5f);
            point.raw[(axis + 2) % 3] = (float)row / (float)squares - 0.5f;
            add_vertex(mesh, shape, point, normal,
                       glms_vec2_adds(face_uv(point, axis, sign), 0.5f));
            if (row > 0 && column > 0) {
                const uint32_t last = first + row * stride + column;
                mesh_data_add_triangle(mesh, last - stride - 1, last - stride, last);
                mesh_data_add_triangle(mesh, last - stride - 1, last, last - 1);
            }
        }
    }
}

// Joins two rings. Seen from outside, `low` is the lower.
static void add_band(MeshData *mesh, const Shape *shape, Ring low, Ring high)
{
    const bool smooth = shape->facets == 0;
    const int sides = smooth ? SMOOTH_SIDES : MAX(shape->facets, 3);
    const float step = 2 * GLM_PIf / (float)sides;
    const float flat_slope = atan2f((low.radius - high.radius) * cosf(step / 2), high.y - low.y);
    for (int side = 0; side < sides; side++) {
        uint32_t corners[4];
        for (int i = 0; i < 4; i++) {
            const Ring ring = i < 2 ? low : high;
            const int edge = side + i % 2;
            const vec3s out = level_turn(VEC3(0, 0, -1), step * (float)(edge % sides));
            const vec3s facing =
                smooth ? out : level_turn(VEC3(0, 0, -1), step * ((float)side + 0.5f));
            const float slope = smooth ? ring.slope : flat_slope;
            const vec3s point = vec3_along(VEC3(0, ring.y, 0), out, ring.radius);
            const vec2s uv = low.y == high.y ? VEC2(0.5f + point.x, 0.5f + point.z)
                                             : VEC2((float)edge / (float)sides, ring.v);
            corners[i] = add_vertex(mesh, shape, point,
                                    vec3_along(VEC3(0, sinf(slope), 0), facing, cosf(slope)), uv);
        }
        if (low.radius > 0) {
            mesh_data_add_triangle(mesh, corners[0], corners[1], corners[3]);
        }
        if (high.radius > 0) {
            mesh_data_add_triangle(mesh, corners[0], corners[3], corners[2]);
        }
    }
}

static Ring sphere_ring(int ring, int rings)
{
    const float share = (float)ring / (float)rings;
    const float slope = GLM_PIf * (share - 0.5f);
    return (Ring){ring % rings ? cosf(slope) / 2 : 0, sinf(slope) / 2, slope, 1 - share};
}

void shape_add(MeshData *mesh, Shape shape)
{
    // A flat side keeps a trace of thickness, since normals are divided by it.
    shape.size = glms_vec3_eq(shape.size, 0)
                     ? VEC3(1, 1, 1)
                     : glms_vec3_maxv(glms_vec3_abs(shape.size), glms_vec3_broadcast(1e-6f));
    shape.rotation = glms_quat_normalize(shape.rotation); // Zero becomes the identity.
    shape.facets = clamp_int(shape.facets, 0, MAX_FACETS);
    const int rings = shape.facets ? MAX(shape.facets / 2, 2) : SMOOTH_SIDES / 2;
    const float up = GLM_PI_2f;
    const float lean = atanf(0.5f);
    switch (shape.kind) {
    case SHAPE_BOX:
        for (int side = 0; side < 6; side++) {
            add_face(mesh, &shape, side / 2, side % 2 ? 1 : -1, 0.5f, 1);
        }
        break;
    case SHAPE_SPHERE:
        for (int i = 0; i < rings; i++) {
            add_band(mesh, &shape, sphere_ring(i, rings), sphere_ring(i + 1, rings));
        }
        break;
    case SHAPE_CYLINDER:
        add_band(mesh, &shape, (Ring){0, -0.5f, -up}, (Ring){0.5f, -0.5f, -up});
        add_band(mesh, &shape, (Ring){0.5f, -0.5f, 0, 1}, (Ring){0.5f, 0.5f, 0, 0});
        add_band(mesh, &shape, (Ring){0.5f, 0.5f, up}, (Ring){0, 0.5f, up});
        break;
    case SHAPE_CONE:
        add_band(mesh, &shape, (Ring){0, -0.5f, -up}, (Ring){0.5f, -0.5f, -up});
        add_band(mesh, &shape, (Ring){0.5f, -0.5f, lean, 1}, (Ring){0, 0.5f, lean, 0});
        break;
    case SHAPE_PLANE:
        add_face(mesh, &shape, 1, 1, 0, MAX(shape.facets, 1));
        break;
    }
}

void model_sphere(MeshData *mesh, uint32_t variant)
{
    SHAPE(mesh, SHAPE_SPHERE, .color = PAINT(0), .facets = (int)variant);
}

void model_cylinder(MeshData *mesh, uint32_t variant)
{
    SHAPE(mesh, SHAPE_CYLINDER, .color = PAINT(0), .facets = (int)variant);
}

void model_cone(MeshData *mesh, uint32_t variant)
{
    SHAPE(mesh, SHAPE_CONE, .color = PAINT(0), .facets = (int)variant);
}

void model_plane(MeshData *mesh, uint32_t variant)
{
    SHAPE(mesh, SHAPE_PLANE, .color = PAINT(0), .facets = (int)variant);
}
