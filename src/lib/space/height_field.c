#include "space/height_field.h"

#include "base/memory.h"
#include "space/face_touch.h"

#include <string.h>

enum { BALL_SIDES = 16 };
#define ENDLESS 1e8f          // Beyond it, the square of an area would be no number.
#define LEVEL_GRADIENT 0.1f   // A face that is less steep counts as level.
#define TOLERANCE (1.0f / 64) // Of the spacing, for heights that are meant to be equal.

// What is solid at one point: from the lowest within the footprint, up to where the walker's feet
// come to rest. Spans with no room for the walker between them are merged.
typedef struct FieldSpan {
    float bottom, top;
    float contact; // The height at which the foot touches the face that it rests on.
    float rise;    // How much that face rises from one point to the next.
    float step;    // The tallest step onto it.
    float firm;    // The top of the faces that aren't too steep, and of steps' bevels.
    float tilted;  // The top of those that are neither level nor upright.
    float ground;  // The top of the floors right under the middle.
    float ground_rise;
    int next; // Upward.
    uint8_t exits;
    uint8_t danger; // The points from here inward that are too near a ledge.
} FieldSpan;

static void merge_span(FieldSpan *span, const FieldSpan *other)
{
    if (other->top >= span->top) {
        const bool ties = other->top == span->top;
        span->contact = ties ? MAX(span->contact, other->contact) : other->contact;
        span->rise = ties ? MAX(span->rise, other->rise) : other->rise;
        span->step = ties ? MAX(span->step, other->step) : other->step;
        span->top = other->top;
    }
    if (other->ground >= span->ground) {
        const bool ties = other->ground == span->ground;
        span->ground_rise = ties ? MAX(span->ground_rise, other->ground_rise) : other->ground_rise;
        span->ground = other->ground;
    }
    span->bottom = MIN(span->bottom, other->bottom);
    span->tilted = MAX(span->tilted, other->tilted);
    span->firm = MAX(span->firm, other->firm);
}

static void add_span(FieldBuilder *builder, int *column, const FieldSpan *added)
{
    const float room = builder->walker.height;
    int below = 0;
    int at = *column;
    while (at && builder->spans[at].top + room <= added->bottom) {
        below = at;
        at = builder->spans[at].next;
    }
    if (!at || added->top + room <= builder->spans[at].bottom) {
        *(below ? &builder->spans[below].next : column) = builder->spans_count;
        APPEND(builder->spans, *added);
        builder->spans[builder->spans_count - 1].next = at;
        return;
    }
    FieldSpan *span = &builder->spans[at];
    merge_span(span, added);
    while (span->next && span->top + room > builder->spans[span->next].bottom) {
        merge_span(span, &builder->spans[span->next]);
        span->next = builder->spans[span->next].next;
    }
}

// The points of a row or a column of the tile that are between two coordinates.
static void points_between(const FieldBuilder *builder, int first, float low, float high,
                           int range[2])
{
    const float spacing = builder->walker.spacing;
    range[0] = (int)glm_clamp(floorf(low / spacing) - (float)first, 0, FIELD_WIDE);
    range[1] = (int)glm_clamp(ceilf(high / spacing) - (float)first, -1, FIELD_WIDE - 1);
}

// The points of a row at which the foot is within reach of every edge's inner side.
static void points_in_reach(const FieldBuilder *builder, const Face *face, const Foot *foot,
                            float z, int range[2])
{
    float west = face->low.x - foot->half.x;
    float east = face->high.x + foot->half.x;
    for (int i = 0; i < face->count; i++) {
        const FaceEdge *edge = &face->edges[i];
        const float spare = foot->reach[i] + edge->inward.y * (z - edge->from.z);
        if (edge->inward.x > 0.01f) {
            west = fmaxf(west, edge->from.x - spare / edge->inward.x);
        } else if (edge->inward.x < -0.01f) {
            east = fminf(east, edge->from.x - spare / edge->inward.x);
        }
    }
    points_between(builder, builder->x, west, east, range);
}

// `depth` is how far the solid goes on below the face.
static void add_face(FieldBuilder *builder, const vec3s *corners, int count, float depth,
                     float own_step)
{
    if (count < 3) {
        return;
    }
    const FieldWalker *walker = &builder->walker;
    Face face;
    Foot foot;
    Foot sole; // It bridges seams.
    measure_face(&face, corners, count);
    measure_foot(&foot, walker->foot, walker->half, &face);
    measure_foot(&sole, FOOT_DISC, VEC2(walker->spacing / 2, walker->spacing / 2), &face);
    const float gradient = glms_vec2_norm(face.gradient);
    const float rise = gradient * walker->spacing;
    const float tolerance = TOLERANCE * walker->spacing;
    const bool is_floor = !face.is_upright && gradient <= builder->steepest;
    const bool is_bevel = !face.is_upright && face.high.y - face.low.y <= rise / 2;
    FieldSpan span = {.step = fmaxf(fmaxf(walker->step, own_step), builder->glide),
                      .ground_rise = is_floor ? rise : 0};

    // Away from the edges, it is the same at every point, from the height under the middle.
    Touch plain = {glms_vec2_dot(face.gradient, foot.downhill), -INFINITY};
    touch_point(&plain, &foot, foot.uphill, glms_vec2_dot(face.gradient, foot.uphill));

    int rows[2];
    points_between(builder, builder->z, face.low.z - foot.half.y, face.high.z + foot.half.y, rows);
    for (int z = rows[0]; z <= rows[1]; z++) {
        vec3s at = {0, 0, (float)(builder->z + z) * walker->spacing};
        int row[2];
        points_in_reach(builder, &face, &foot, at.z, row);
        for (int x = row[0]; x <= row[1]; x++) {
            at.x = (float)(builder->x + x) * walker->spacing;
            float middle =
                face.is_upright ? -INFINITY : INFINITY; // How far inside the edges it is.
            float rim = middle;
            for (int i = 0; i < count && !face.is_upright; i++) {
                const float inside = dot_xz(face.edges[i].inward, glms_vec3_sub(at, corners[i]));
                middle = MIN(middle, inside);
                rim = MIN(rim, inside - foot.reach[i]);
            }
            const float y = plane_height(&face, at);
            const Touch touch = (gradient == 0 ? middle : rim) >= 0
                                    ? (Touch){y + plain.bottom, y + plain.top, y + plain.contact}
                                    : touch_face(&face, &foot, at);
            if (touch.top > -INFINITY) {
                const bool is_partway = touch.contact > face.low.y + tolerance &&
                                        touch.contact < face.high.y - tolerance;
                span.bottom = touch.bottom - depth;
                span.top = touch.top;
                span.contact = touch.contact;
                span.rise = is_floor && is_partway ? rise : 0;
                span.firm = is_floor || is_bevel ? touch.top : -INFINITY;
                span.tilted = gradient > LEVEL_GRADIENT && !is_bevel ? touch.top : -INFINITY;
                span.ground = !is_floor || middle < -sole.half.x ? -INFINITY
                              : middle >= 0                      ? y
                                                                 : touch_face(&face, &sole, at).top;
                add_span(builder, &builder->columns[z][x], &span);
            }
        }
    }
}

Box height_field_area(const FieldWalker *walker, int tile_x, int tile_z)
{
    const float side = FIELD_SIDE * walker->spacing;
    const float half = (FIELD_WIDE + 4) * walker->spacing / 2;
    return (Box){{((float)tile_x + 0.5f) * side, 0, ((float)tile_z + 0.5f) * side},
                 {half + walker->half.x, 0, half + walker->half.y}};
}

void height_field_begin(FieldBuilder *builder, const FieldWalker *walker, int tile_x, int tile_z)
{
    builder->walker = *walker;
    builder->steepest = tanf(walker->slope);
    builder->glide = walker->foot == FOOT_BALL ? walker->half.x * (1 - cosf(walker->slope)) : 0;
    builder->x = tile_x * FIELD_SIDE - FIELD_BORDER;
    builder->z = tile_z * FIELD_SIDE - FIELD_BORDER;
    memset(builder->columns, 0, sizeof builder->columns);
    builder->spans_count = 0;
    APPEND(builder->spans, (FieldSpan){.bottom = INFINITY}); // Span 0 is none, and the open sky.
}

// A corner of one of a box's six faces, in order round it.
static vec3s box_corner(const Convex *box, int face, int corner)
{
    vec3s own = box->half;
    own.raw[face % 3] *= face < 3 ? 1 : -1;
    own.raw[(face + 1) % 3] *= corner < 2 ? 1 : -1;
    own.raw[(face + 2) % 3] *= corner % 3 ? 1 : -1;
    return glms_vec3_add(box->center, convex_to_world(box, own));
}

// The same for the quads of a globe that encloses a ball or a capsule. It has two equators.
static vec3s ball_corner(const Convex *ball, int face, int corner)
{
    const int ring = face / BALL_SIDES + corner / 2;
    const bool is_upper = ring <= BALL_SIDES / 4;
    const float down = (float)(ring - !is_upper) * 2 * GLM_PIf / BALL_SIDES;
    const float round = (float)(face % BALL_SIDES + (corner % 3 != 0)) * 2 * GLM_PIf / BALL_SIDES;
    vec3s own = glms_vec3_scale(
        VEC3(sinf(down) * cosf(round), cosf(down), sinf(down) * sinf(round)), 1.02f * ball->radius);
    own.y += is_upper ? ball->half.y : -ball->half.y;
    return glms_vec3_add(ball->center, convex_to_world(ball, own));
}

void height_field_add(FieldBuilder *builder, const Convex *shape, float step)
{
    vec3s corners[MAX_HULL_POINTS];
    if (shape->flat || (shape->kind == CONVEX_BOX && !shape->turned)) { // Its top face is enough.
        const Convex box = convex_box(convex_bounds(shape));
        for (int i = 0; i < 4; i++) {
            corners[i] = glms_vec3_clamp(box_corner(&box, 1, i), -ENDLESS, ENDLESS);
        }
        add_face(builder, corners, 4, 2 * fminf(box.half.y, ENDLESS), step);
    } else if (shape->kind == CONVEX_TRIANGLE) {
        for (int i = 0; i < 3; i++) {
            corners[i] = glms_vec3_add(shape->center, shape->axes[i]);
        }
        add_face(builder, corners, 3, 0, step);
    } else if (shape->kind == CONVEX_HULL) {
        const Hull *hull = shape->hull;
        for (const HullFace *face = hull->faces; face < hull->faces + hull->faces_count; face++) {
            for (int i = 0; i < face->count; i++) {
                const vec3s own = hull->points[hull->loops[face->first + i]];
                corners[i] = glms_vec3_add(shape->center, convex_to_world(shape, own));
            }
            add_face(builder, corners, face->count, 0, step);
        }
    } else {
        const bool is_box = shape->kind == CONVEX_BOX;
        for (int face = 0; face < (is_box ? 6 : BALL_SIDES * (BALL_SIDES / 2 + 1)); face++) {
            for (int i = 0; i < 4; i++) {
                corners[i] = is_box ? box_corner(shape, face, i) : ball_corner(shape, face, i);
            }
            add_face(builder, corners, 4, 0, step);
        }
    }
}

// The span of the next point that is nearest in height. It is NULL if there is none.
static FieldSpan *span_beside(FieldBuilder *builder, int x, int z, FieldWay way, float y)
{
    x += field_dx[way];
    z += field_dz[way];
    FieldSpan *nearest = NULL;
    const bool is_inside = x >= 0 && z >= 0 && x < FIELD_WIDE && z < FIELD_WIDE;
    for (int at = is_inside ? builder->columns[z][x] : 0; at; at = builder->spans[at].next) {
        FieldSpan *span = &builder->spans[at];
        nearest = !nearest || fabsf(span->top - y) < fabsf(nearest->top - y) ? span : nearest;
    }
    return nearest;
}

static bool can_stand(const FieldWalker *walker, const FieldSpan *span)
{
    const float tolerance = TOLERANCE * walker->spacing;
    return span->contact - span->top <= span->step + tolerance &&
           span->top <= span->firm + tolerance;
}

// Gives a span its exits to the east and south, and those that come back.
static void join_span(FieldBuilder *builder, int x, int z, FieldSpan *span)
{
    const FieldWalker *walker = &builder->walker;
    const float tolerance = TOLERANCE * walker->spacing;
    for (FieldWay way = FIELD_EAST; way <= FIELD_SOUTH; way++) {
        FieldSpan *next = span_beside(builder, x, z, way, span->top);
        if (!next) {
            continue;
        }
        const FieldSpan *upper = next->top > span->top ? next : span;
        const FieldSpan *lower = upper == next ? span : next;
        const float climb = upper->top - lower->top - tolerance;
        const float rise = MAX(upper->rise, lower->rise);
        const float sunk = upper->contact - upper->top;
        // A flat foot that steps onto something tilted may land on a steep edge of it, and slip.
        const bool slips =
            walker->foot != FOOT_BALL && upper->tilted - lower->top > rise + walker->spacing / 2;
        const bool steps = climb + sunk <= upper->step && !slips;
        const bool can_climb = can_stand(walker, span) && can_stand(walker, next) &&
                               (steps || (climb <= rise && sunk <= builder->glide + tolerance));
        const bool passes =
            can_climb && upper->top + walker->height <= builder->spans[lower->next].bottom;
        span->exits |= (uint8_t)(passes << way);
        next->exits |= (uint8_t)(passes << (way + 2));

        // At a ledge the foot passes, but the ground under its middle breaks. And at the foot of a
        // ramp, its side is so low that it could be taken for its slope.
        const float most =
            MAX(upper->step, lower->step) + 1.5f * MAX(upper->ground_rise, lower->ground_rise);
        if (passes ? !(fabsf(upper->ground - lower->ground) <= most + tolerance)
                   : !can_climb && rise > 0 && climb + sunk <= 2 * rise) {
            span->danger = next->danger = FIELD_BORDER;
        } else if (!can_climb && climb <= 2 * upper->step) { // As at the side of a stair.
            span->danger = MAX(span->danger, 1);
            next->danger = MAX(next->danger, 1);
        }
    }
}

static void spread_danger(FieldBuilder *builder, int x, int z, const FieldSpan *span)
{
    for (FieldWay way = 0; way < FIELD_WAYS && span->danger > 1; way++) {
        FieldSpan *next =
            span->exits >> way & 1 ? span_beside(builder, x, z, way, span->top) : NULL;
        if (next && next->danger < span->danger - 1) {
            next->danger = span->danger - 1;
            spread_danger(builder, x + field_dx[way], z + field_dz[way], next);
        }
    }
}

void height_field_end(FieldBuilder *builder, HeightField *field)
{
    const FieldWalker *walker = &builder->walker;
    for (int i = 0; i < FIELD_WIDE * FIELD_WIDE; i++) {
        for (int at = builder->columns[i / FIELD_WIDE][i % FIELD_WIDE]; at;
             at = builder->spans[at].next) {
            FieldSpan *span = &builder->spans[at];
            join_span(builder, i % FIELD_WIDE, i / FIELD_WIDE, span);
        }
    }
    for (int i = 0; i < FIELD_WIDE * FIELD_WIDE; i++) {
        for (int at = builder->columns[i / FIELD_WIDE][i % FIELD_WIDE]; at;
             at = builder->spans[at].next) {
            FieldSpan *span = &builder->spans[at];
            if (span->danger == FIELD_BORDER) {
                spread_danger(builder, i % FIELD_WIDE, i / FIELD_WIDE, span);
            }
        }
    }
    // On the steepest slope, the side of the footprint is this far above its middle.
    const float lift = builder->steepest * glms_vec2_norm(walker->half);
    field->floors_count = 0;
    for (int i = 0; i < FIELD_SIDE * FIELD_SIDE; i++) {
        for (int at =
                 builder->columns[i / FIELD_SIDE + FIELD_BORDER][i % FIELD_SIDE + FIELD_BORDER];
             at; at = builder->spans[at].next) {
            FieldSpan *span = &builder->spans[at];
            const bool has_ground = span->top - span->ground <= lift + span->step;
            APPEND(field->floors, (Floor){span->top, span->exits,
                                          has_ground && !span->danger && can_stand(walker, span)});
        }
        field->first[i + 1] = field->floors_count;
    }
}
