// For a sprite: it turns to one colour. `.params = {amount, red, green, blue}`, each from 0 to 1.

void material(inout Point point)
{
    float amount = clamp(params.x, 0.0, 1.0);
    point.color.rgb = mix(point.color.rgb, params.yzw, amount);
    point.glow = amount;
}
