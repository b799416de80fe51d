// A screen effect: an old television, with a curved tube, scan lines and dim corners.

const float CURVE = 0.04;
const float LINE = 2.0; // Canvas units from one scan line to the next.

void material(inout Point point)
{
    vec2 at = point.uv * 2.0 - 1.0;
    at *= 1.0 + CURVE * amount * at.yx * at.yx;
    vec2 uv = at * 0.5 + 0.5;

    // Lines that are a whole number of pixels apart, and straight, make no moire in any window.
    float pixels = float(textureSize(image, 0).y);
    float spacing = max(floor(LINE * pixels / size.y + 0.5), 2.0);
    float line = cos(6.2832 * floor(point.uv.y * pixels) / spacing);

    vec2 inside = clamp((1.0 - abs(at)) * size * 0.5 + 0.5, 0.0, 1.0);
    float dimming = 0.2 * line + 0.15 * dot(at, at) - 0.1;
    point.color.rgb = image_at(uv).rgb * (1.0 - amount * dimming) * inside.x * inside.y;
}
