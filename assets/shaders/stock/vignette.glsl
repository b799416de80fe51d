// A screen effect: the corners turn to `color`. In red, with `.seconds`, it shows a hit.

void material(inout Point point)
{
    float edge = smoothstep(0.25, 0.75, distance(point.uv, vec2(0.5)));
    point.color.rgb = mix(point.color.rgb, color, min(amount * edge, 1.0));
}
