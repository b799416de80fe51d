// One stretch of a trail, or its round head. Each instance is a ScreenQuad from sys_draw_trails.c,
// whose top edge is toward the head.

VARYING vec3 offset; // From the middle line: across it, past its end, and the radius there.
VARYING vec4 paint;
SAME VARYING float softness;

#ifdef VERTEX
layout(location = 0) in mat4 corners;
layout(location = 5) in vec4 front_bytes; // Blue, green, red, transparency.
layout(location = 6) in vec4 back_bytes;
layout(location = 7) in vec4 params; // The radius at the front and the back, the head's length, and the softness.

void main()
{
    gl_Position = corners * vec4(equal(ivec4(gl_VertexID), ivec4(0, 1, 2, 3)));
    bool is_front = gl_VertexID < 2;
    float radius = is_front ? params.x : params.y;
    offset = vec3((gl_VertexID & 1) == 1 ? radius : -radius, is_front ? params.z : 0.0, radius);
    vec4 bytes = is_front ? front_bytes : back_bytes;
    paint = vec4(bytes.bgr, 1.0) * (1.0 - bytes.a);
    softness = params.w;
}

#else
uniform sampler2D scene_depth;
uniform vec4 viewport; // In pixels. Its size is 0 if there is no 3D scene to hide things.
uniform sampler2D light_map;
uniform vec2 lit_size; // The viewport's size. Its X is 0 if the trail isn't lit.
out vec4 color;

void main()
{
    float pixel = length(vec2(dFdx(offset.x), dFdy(offset.x)));
    // A bias, so that a trail shows on the ground that it touches.
    float depth = gl_FragCoord.z - 2.0 * fwidth(gl_FragCoord.z) - 1e-6;
    if (viewport.z > 0.0 &&
        depth > textureLod(scene_depth, (gl_FragCoord.xy - viewport.xy) / viewport.zw, 0.0).r) {
        discard;
    }
    // The edge is at least a pixel wide, so that it is smooth.
    float edge = max(max(pixel, softness * offset.z), 1e-9);
    color = paint * smoothstep(0.0, 1.0, (offset.z - length(offset.xy)) / edge);
    if (lit_size.x > 0.0) {
        color.rgb *= textureLod(light_map, (gl_FragCoord.xy - viewport.xy) / lit_size, 0.0).rgb;
    }
}
#endif
