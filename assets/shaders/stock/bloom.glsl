// A screen effect: what is brighter than `.threshold` glows.

const float GAIN = 9.0; // It lets a small lamp glow.
const float MOST = 0.5; // The most light that is added, at an amount of 1.

void material(inout Point point)
{
    // The light goes mostly to what is dark, so a bright sky or a snowfield keeps its colours.
    vec3 pixel = point.color.rgb;
    float room = 1.0 - 0.85 * max(pixel.r, max(pixel.g, pixel.b));
    vec3 glow = glow_at(point.uv);
    vec3 light = glow * GAIN / (1.0 + GAIN * max(glow.r, max(glow.g, glow.b)));
    point.color.rgb += amount * MOST * light * room * room;
}
