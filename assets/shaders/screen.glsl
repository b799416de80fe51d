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
uniform sampler2D row_texture, scene_glow, scene_depth;
uniform vec4 viewport; // Its Z is 0 if there is no 3D scene.
uniform vec4 lens;     // The view's size, and its near and far planes. Near is negative if orthographic.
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

// What is brighter than the effect's threshold, blurred widely. At 0, that is the whole picture.
vec3 glow_at(vec2 uv)
{
    return textureLod(scene_glow, vec2(uv.x, 1.0 - uv.y), 0.0).rgb;
}

// The row's `.texture`. It repeats, and its colours are multiplied by their opacity.
vec4 texture_at(vec2 uv)
{
    return textureLod(row_texture, uv, 0.0);
}

// Where the solid surface that shows at `uv` is, in world units from the camera: X is right, Y is
// up, and Z is minus the distance ahead. Where there is none, it is on the far plane.
vec3 position_at(vec2 uv)
{
    ivec2 pixels = textureSize(scene_depth, 0);
    ivec2 pixel = clamp(ivec2(vec2(uv.x, 1.0 - uv.y) * vec2(pixels)), ivec2(0), pixels - 1);
    float depth = viewport.z > 0.0 ? texelFetch(scene_depth, pixel, 0).r : 1.0;
    vec2 across = ((vec2(pixel) + 0.5) / vec2(pixels) - 0.5) * lens.xy;
    if (lens.z > 0.0) {
        return vec3(across, -1.0) * lens.z * lens.w / (lens.z + (1.0 - depth) * (lens.w - lens.z));
    }
    return vec3(across, -mix(lens.z, lens.w, depth));
}

void material(inout Point point);

void main()
{
    Point point = Point(screen_uv, image_at(screen_uv));
    material(point);
    screen_color = vec4(point.color.rgb, 1.0);
}
#endif
