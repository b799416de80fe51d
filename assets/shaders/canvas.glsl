// Rectangles and glyphs of the canvas. Each instance is one Quad.

uniform vec3 size; // The canvas units that the window shows, then pixels for each unit.

VARYING vec2 texel;
SAME VARYING float sharpness; // Pixels for each texel; 0 for a plain rectangle.
SAME VARYING vec4 ink;
SAME VARYING vec4 outline;

#ifdef VERTEX
layout(location = 0) in vec4 rect;
layout(location = 1) in vec2 anchor;
layout(location = 2) in float glyph;
layout(location = 3) in vec4 ink_bytes;
layout(location = 4) in vec4 outline_bytes;

vec4 premultiplied(vec4 bytes) // Blue, green, red, transparency.
{
    return vec4(bytes.bgr, 1.0) * (1.0 - bytes.a);
}

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 margin = (size.xy - vec2(640.0, 360.0)) / 2.0;
    vec2 point = rect.xy + corner * rect.zw + margin * (anchor + 1.0);
    gl_Position = vec4((point / size.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);

    vec2 cell = vec2(mod(glyph, 32.0), floor(glyph / 32.0)) * 16.0;
    texel = cell + 1.0 + corner * vec2(10.0, 14.0);
    sharpness = glyph < 0.0 ? 0.0 : max(rect.w / 14.0 * size.z, 1.0);
    ink = premultiplied(ink_bytes);
    outline = premultiplied(outline_bytes);
}

#else
uniform sampler2D font;
out vec4 color;

void main()
{
    color = ink;
    if (sharpness > 0.0) {
        // Blends only across the one pixel where two texels meet, so any scale looks even.
        vec2 seam = floor(texel + 0.5);
        vec2 at = seam + clamp((texel - seam) * sharpness, -0.5, 0.5);
        vec2 cover = textureLod(font, at / vec2(textureSize(font, 0)), 0.0).rg;
        color = ink * cover.r + outline * (cover.g - cover.r);
    }
}
#endif
