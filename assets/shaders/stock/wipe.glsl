// A transition: a slanted edge crosses from the left, and then another uncovers from the left.

const float SLANT = 0.15;

void material(inout Point point)
{
    float along = mix(point.uv.x, point.uv.y, SLANT);
    along = progress <= 0.5 ? along : 1.0 - along;
    float soft = 1.0 / size.x;
    float edge = smoothstep(0.0, 1.0, amount) * (1.0 + soft);
    point.color.rgb = mix(point.color.rgb, color, clamp((edge - along) / soft, 0.0, 1.0));
}
