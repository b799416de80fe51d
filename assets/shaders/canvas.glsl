// Everything that is 2D: the canvas, sprites, tiles and text. Each instance is one ScreenQuad of
// gfx/painter.h. With WITH_SHADER, a sprite's own file follows this one, and defines material().

VARYING vec2 texel;
SAME VARYING vec4 bounds; // The middles of the source's first and last texels.
SAME VARYING vec4 tint;
SAME VARYING vec4 shade;
#ifdef WITH_SHADER
SAME VARYING vec4 params;
#endif

#ifdef VERTEX
layout(location = 0) in mat4 corners;
layout(location = 4) in vec4 source;
layout(location = 5) in vec4 tint_bytes;
layout(location = 6) in vec4 shade_bytes;
layout(location = 7) in vec4 quad_params;

vec4 premultiplied(vec4 bytes) // Blue, green, red, transparency.
{
    return vec4(bytes.bgr, 1.0) * (1.0 - bytes.a);
}

void main()
{
    gl_Position = corners * vec4(equal(ivec4(gl_VertexID), ivec4(0, 1, 2, 3)));
    texel = source.xy + vec2(gl_VertexID & 1, gl_VertexID >> 1) * source.zw;
    bounds = vec4(source.xy + 0.5, source.xy + source.zw - 0.5);
    tint = premultiplied(tint_bytes);
    shade = premultiplied(shade_bytes);
#ifdef WITH_SHADER
    params = quad_params;
#endif
}

#else
uniform sampler2D image;
uniform sampler2D scene_depth;
uniform vec4 viewport; // In pixels. Its size is 0 if there is no 3D scene to hide things.
uniform sampler2D light_map;
uniform vec2 lit_size; // The viewport's size. Its X is 0 if the quad isn't lit.
out vec4 color;

const float MAX_TAPS = 16.0; // Along each axis.

// A box filter: one tap, or more for art that is shown small. Below a quarter of its size it takes 2
// to 4 taps each way from a mipmap (image/mipmaps.h), and only from blocks that lie wholly inside the
// source. The loop's test comes last, since a software renderer would otherwise run it once more.
vec4 filtered(vec2 middle, vec2 footprint)
{
    vec2 size = bounds.zw - bounds.xy + 1.0;
    float wanted = max(min(footprint.x, footprint.y), max(footprint.x, footprint.y) * 4.0 / MAX_TAPS);
    float level = floor(log2(max(min(wanted, min(size.x, size.y)) / 2.0, 1.0)));
    float block = float(1 << int(level)); // Texels on a side.
    vec2 first = ceil((bounds.xy - 0.5) / block) + 0.5;
    vec2 last = floor((bounds.zw + 0.5) / block) - 0.5;
    vec2 blocks = max(floor(vec2(textureSize(image, 0)) / block), 1.0);
    vec2 taps = clamp(floor(footprint / block + 0.51), 1.0, MAX_TAPS);
    vec2 tap = vec2(0.5);
    vec4 sum = vec4(0.0);
    do {
        vec2 at = clamp((middle + (tap / taps - 0.5) * footprint) / block, first, last);
        sum += textureLod(image, at / blocks, level);
        tap = tap.x + 1.0 < taps.x ? vec2(tap.x + 1.0, tap.y) : vec2(0.5, tap.y + 1.0);
    } while (tap.y < taps.y);
    return sum / (taps.x * taps.y);
}

vec2 pixel_footprint; // Texels for each pixel.

vec4 tinted_texel(vec2 at)
{
    // Two texels blend only across the one pixel where they meet, so any scale looks even.
    vec2 seam = floor(at + 0.5);
    at = seam + clamp((at - seam) / clamp(pixel_footprint, 1e-6, 1.0), -0.5, 0.5);
    vec4 found = filtered(at, pixel_footprint);
    return found.rgbr * tint + (found.a - found.rgbr) * shade;
}

#ifdef WITH_SHADER
uniform float time; // Seconds since the scene began.

struct Point {
    vec2 uv;    // From 0 at the top left of the sprite's picture to 1 at its bottom right.
    vec4 color; // As in a paint program, with the sprite's tint. A is opacity.
    float glow; // At 1 it shows its colour, whatever the light.
};

vec2 image_size() // In texels.
{
    return bounds.zw - bounds.xy + 1.0;
}

vec4 image_at(vec2 uv) // As Point.color. Outside the picture it is clear.
{
    vec4 found = tinted_texel(bounds.xy - 0.5 + uv * image_size());
    bool is_inside = all(lessThan(abs(uv - 0.5), vec2(0.501)));
    return vec4(found.rgb / max(found.a, 1e-4), is_inside ? found.a : 0.0);
}

void material(inout Point point);
#endif

void main()
{
    vec2 across = dFdx(texel), up = dFdy(texel);
    pixel_footprint = sqrt(across * across + up * up);
    // A bias, so that a sign shows on the wall that it touches.
    float depth = gl_FragCoord.z - 2.0 * fwidth(gl_FragCoord.z) - 1e-6;
    if (viewport.z > 0.0 &&
        depth > textureLod(scene_depth, (gl_FragCoord.xy - viewport.xy) / viewport.zw, 0.0).r) {
        discard;
    }

    float glow = 0.0;
#ifdef WITH_SHADER
    vec2 uv = clamp((texel - bounds.xy + 0.5) / image_size(), 0.0, 1.0);
    Point point = Point(uv, image_at(uv), 0.0);
    material(point);
    point.color = clamp(point.color, 0.0, 1.0);
    color = vec4(point.color.rgb, 1.0) * point.color.a;
    glow = clamp(point.glow, 0.0, 1.0);
#else
    color = tint;
    if (bounds.z > 0.0) { // It has a source.
        color = tinted_texel(texel);
    }
#endif
#if defined(WITH_LIGHT_MAP) || defined(WITH_SHADER) // A software renderer pays even for an idle branch.
    if (lit_size.x > 0.0) {
        vec3 light = textureLod(light_map, (gl_FragCoord.xy - viewport.xy) / lit_size, 0.0).rgb;
        color.rgb *= mix(light, vec3(1.0), glow);
    }
#endif
}
#endif
