// A screen effect or a transition. Its own file follows this one, and defines material(), which
// runs for each pixel. docs/shaders.md explains it.

VARYING vec2 screen_uv;

#ifdef VERTEX
layout(location = 0) in mat4 corners;

void main()
{
    gl_Position = corners * vec4(equal(ivec4(gl_VertexID), ivec4(0, 1, 2, 3)));
    screen_uv = vec2(0.5, -0.5) * gl_Position.xy + 0.5;
}

#else
uniform sampler2D image;
uniform float time;     // Seconds since the scene began.
uniform float amount;   // How strong the effect is, or how much a transition covers, from 0 to 1.
uniform float progress; // From 0 to 1 over a timed effect, or over both halves of a transition.
uniform vec2 center;    // Where it happens, as a uv.
uniform vec2 size;      // Of the picture, in canvas units.
uniform vec3 color;
uniform vec4 params;
out vec4 screen_color;

struct Point {
    vec2 uv;    // From 0 at the top left to 1 at the bottom right.
    vec4 color; // Of the picture so far. A is ignored.
};

// The picture so far. Beyond its edge, it is the colour of the edge.
vec4 image_at(vec2 uv)
{
    return vec4(textureLod(image, vec2(uv.x, 1.0 - uv.y), 0.0).rgb, 1.0);
}

void material(inout Point point);

void main()
{
    Point point = Point(screen_uv, image_at(screen_uv));
    material(point);
    screen_color = vec4(point.color.rgb, 1.0);
}
#endif
