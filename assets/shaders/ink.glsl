// The shapes of ink/ink.h, which explains what each kind of quad holds. An edge's opacity comes from
// its distance to the pixel, so it is smooth at any scale.

SAME VARYING vec4 first;  // The quad's `source`.
SAME VARYING vec4 second; // Its `params`.
SAME VARYING vec4 tint;
SAME VARYING vec4 pen;    // Width, blur, kind, and 1 if it is on top.
SAME VARYING vec2 depths; // Of a segment's two ends.
VARYING float cover;      // Times W, so that it can be interpolated without perspective.

#ifdef VERTEX
layout(location = 0) in mat4 corners;
layout(location = 4) in vec4 source;
layout(location = 5) in vec4 tint_bytes;
layout(location = 6) in vec4 pen_bytes;
layout(location = 7) in vec4 params;

void main()
{
    vec4 corner = vec4(equal(ivec4(gl_VertexID), ivec4(0, 1, 2, 3)));
    vec4 bytes = round(pen_bytes * 255.0);
    gl_Position = corners * corner;
    first = source;
    second = params;
    tint = vec4(tint_bytes.bgr, 1.0) * (1.0 - tint_bytes.a);
    pen = vec4((bytes.x + 256.0 * bytes.y) / 16.0, bytes.z, mod(bytes.w, 4.0), floor(bytes.w / 4.0));
    depths = vec2(corners[0].z, corners[1].z) * 0.5 + 0.5;
    cover = dot(params, corner) * gl_Position.w;
}

#else
uniform sampler2D scene_depth;
uniform vec4 viewport; // In pixels. Its size is 0 if there is no 3D scene to hide things.
uniform sampler2D light_map;
uniform vec2 lit_size; // The viewport's size. Its X is 0 if the quad isn't lit.
out vec4 color;

const float BOX = 1.0, SEGMENT = 2.0;
const float TIE = 0.002; // Pixels. Two segments that are this close in distance count as equal.

// The share of a pixel that is covered, if its middle is this far inside an edge.
float edge(float inside)
{
    float share = clamp(0.5 + inside / (1.0 + 2.0 * pen.y), 0.0, 1.0);
    return pen.y > 0.0 ? smoothstep(0.0, 1.0, share) : share;
}

// The same for a band behind the edge. One that is thinner than a pixel comes out fainter.
float band(float inside, float width)
{
    return edge(inside) - edge(inside - width);
}

float box(vec2 pixel)
{
    vec2 offset = pixel - first.xy;
    vec2 local = vec2(dot(offset, first.zw), dot(offset, vec2(-first.w, first.z)));
    vec2 beyond = abs(local) - second.xy + second.z;
    float inside = second.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    return band(inside, second.w);
}

// How far along a segment its nearest point is, from 0 to 1.
float nearest(vec2 pixel, vec2 from, vec2 to)
{
    return clamp(dot(pixel - from, to - from) / max(dot(to - from, to - from), 1e-6), 0.0, 1.0);
}

float distance_to(vec2 pixel, vec2 from, vec2 to)
{
    return length(pixel - from - (to - from) * nearest(pixel, from, to));
}

// Where neighbours overlap, only the nearer one paints, so a translucent join is no darker.
float segment(vec2 pixel)
{
    float own = distance_to(pixel, first.xy, first.zw);
    bool is_for_previous =
        second.xy != first.xy && own >= distance_to(pixel, second.xy, first.xy) - TIE;
    bool is_for_next = second.zw != first.zw && distance_to(pixel, first.zw, second.zw) < own - TIE;
    return is_for_previous || is_for_next ? 0.0 : band(pen.x / 2.0 - own, pen.x);
}

float scene_at(vec2 pixel)
{
    return textureLod(scene_depth, clamp(pixel, vec2(0.5), viewport.zw - 0.5) / viewport.zw, 0.0).r;
}

// A line is tested beside its middle too, so that a surface that it lies on hides none of its width.
bool is_segment_hidden(vec2 pixel)
{
    vec2 along = first.zw - first.xy;
    float size = max(length(along), 1e-3);
    float share = nearest(pixel, first.xy, first.zw);
    float nearer = clamp(share + sign(depths.x - depths.y) * 2.0 / size, 0.0, 1.0);
    vec2 middle = first.xy + along * share;
    vec2 aside = vec2(-along.y, along.x) * 2.0 / size;
    float scene = max(scene_at(pixel), max(scene_at(middle + aside), scene_at(middle - aside)));
    return mix(depths.x, depths.y, nearer) - 1e-6 > scene;
}

void main()
{
    vec2 pixel = gl_FragCoord.xy - viewport.xy;
    // A bias, so that a shape shows on the floor that it lies on.
    float depth = gl_FragCoord.z - 2.0 * fwidth(gl_FragCoord.z) - 1e-6;
    float kind = round(pen.z);
    float share = kind == SEGMENT ? segment(pixel)
                  : kind == BOX   ? box(pixel)
                                  : clamp(cover * gl_FragCoord.w, 0.0, 1.0);
    if (share <= 0.0) {
        discard;
    }
    if (viewport.z > 0.0 && pen.w < 0.5 &&
        (kind == SEGMENT ? is_segment_hidden(pixel) : depth > scene_at(pixel))) {
        discard;
    }
    color = tint * share;
    if (lit_size.x > 0.0) {
        color.rgb *= textureLod(light_map, pixel / lit_size, 0.0).rgb;
    }
}
#endif
