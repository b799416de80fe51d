// For a sprite: it burns away, texel by texel. `.params = {amount, red, green, blue}`, each from 0
// to 1. The colour is that of the burning edge.

const float EDGE = 0.15;

float scatter(vec2 cell)
{
    uvec2 bits = uvec2(cell) * uvec2(1597334673u, 3812015801u);
    return float((bits.x ^ bits.y) * 1597334673u >> 16) / 65536.0;
}

void material(inout Point point)
{
    vec2 cell = floor(max(point.uv, 0.0) * image_size());
    float lasts = smoothstep(0.0, 1.0, mix(scatter(floor(cell / 3.0)), scatter(cell), 0.35));
    float burnt = params.x * (1.0 + EDGE);
    if (lasts < burnt - EDGE) {
        discard;
    }
    if (lasts < burnt) {
        point.color.rgb = params.yzw;
        point.glow = 1.0;
    }
}
