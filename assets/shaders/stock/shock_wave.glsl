// A screen effect: a ring that spreads from `.at`, and bends the picture. It needs `.seconds`.

const float REACH = 0.7;  // These three are shares of the picture's height.
const float WIDTH = 0.09;
const float PUSH = 0.05;

void material(inout Point point)
{
    vec2 away = (point.uv - center) * size / size.y;
    float radius = REACH * progress * (2.0 - progress); // It slows as it grows.
    float across = clamp((length(away) - radius) / WIDTH, -1.0, 1.0);
    float ring = 1.0 - across * across;
    vec2 push = away / max(length(away), 0.05) * PUSH * amount * 2.0 * across * ring * ring;
    point.color = image_at(point.uv - push * size.y / size);
    point.color.rgb *= 1.0 + 0.25 * amount * ring * ring;
}
