// A transition: a circle closes on `.center`, and opens again.

void material(inout Point point)
{
    float to_corner = length(max(center, 1.0 - center) * size) + 1.0;
    float radius = to_corner * (1.0 - amount) * (1.0 - amount);
    float shown = clamp(radius - length((point.uv - center) * size), 0.0, 1.0);
    point.color.rgb = mix(color, point.color.rgb, shown);
}
