// Sprites, tiles and TrueType glyphs. Each instance is one Patch.

VARYING vec2 texel;
SAME VARYING vec2 sharpness; // Pixels for each texel.
SAME VARYING vec2 footprint; // Texels for each pixel.
SAME VARYING vec4 bounds;    // The middles of the source's first and last texels.
SAME VARYING vec4 tint;
SAME VARYING float flash;

#ifdef VERTEX
uniform mat2 to_pixels; // From world units.
uniform vec2 camera;
uniform vec2 pixels; // Of the frame.

layout(location = 0) in vec4 origin_corner;
layout(location = 1) in vec4 edges;
layout(location = 2) in vec2 follow;
layout(location = 3) in vec4 source;
layout(location = 4) in vec4 tint_bytes; // Blue, green, red, transparency.
layout(location = 5) in float whiteness;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    // Rounded apart, so that whatever stands still keeps the same pixels as the camera moves.
    vec2 origin = floor(to_pixels * origin_corner.xy + 0.5);
    vec2 scroll = floor(to_pixels * (camera * (1.0 - follow)) - pixels / 2.0 + 0.5);
    vec2 offset = to_pixels * (origin_corner.zw + corner.x * edges.xy + corner.y * edges.zw);
    // Every GPU keeps sixteenths of a pixel, so none rounds an edge one way now and another later.
    offset = floor(offset * 16.0 + 0.5) / 16.0;
    gl_Position = vec4((origin - scroll + offset) / pixels * 2.0 - 1.0, 0.0, 1.0);

    texel = source.xy + corner * source.zw;
    vec2 size = vec2(length(to_pixels * edges.xy), length(to_pixels * edges.zw));
    sharpness = max(size / source.zw, 1.0);
    footprint = source.zw / max(size, 1.0);
    bounds = vec4(source.xy + 0.5, source.xy + source.zw - 0.5);
    tint = vec4(tint_bytes.bgr, 1.0) * (1.0 - tint_bytes.a);
    flash = whiteness;
}

#else
uniform sampler2D image;
out vec4 color;

const float MAX_TAPS = 16.0; // Each way.

vec4 tap(vec2 at)
{
    return textureLod(image, clamp(at, bounds.xy, bounds.zw) / vec2(textureSize(image, 0)), 0.0);
}

// A box filter, for art that is shown small. Mipmaps would mix in its neighbours on the sheet.
vec4 average(vec2 middle, vec2 taps)
{
    vec4 sum = vec4(0.0);
    for (float y = 0.5; y < taps.y; y++) {
        for (float x = 0.5; x < taps.x; x++) {
            sum += tap(middle + (vec2(x, y) / taps - 0.5) * footprint);
        }
    }
    return sum / (taps.x * taps.y);
}

void main()
{
    vec2 seam = floor(texel + 0.5);
    vec2 at = seam + clamp((texel - seam) * sharpness, -0.5, 0.5);
    vec2 taps = clamp(floor(footprint + 0.5), 1.0, MAX_TAPS);
    color = (taps.x * taps.y > 1.0 ? average(at, taps) : tap(at)) * tint;
    color.rgb = mix(color.rgb, color.aaa, flash);
}
#endif
