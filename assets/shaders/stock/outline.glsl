// For a sprite: a line round it, one texel wide. The picture needs that much clear margin.
// `.params = {opacity, red, green, blue}`, each from 0 to 1.

void material(inout Point point)
{
    vec2 x = vec2(1.0 / image_size().x, 0.0), y = vec2(0.0, 1.0 / image_size().y);
    float beside = max(max(image_at(point.uv - x).a, image_at(point.uv + x).a),
                       max(image_at(point.uv - y).a, image_at(point.uv + y).a));
    float line = max(beside - point.color.a, 0.0) * clamp(params.x, 0.0, 1.0);
    point.glow = line / max(point.color.a + line, 0.001);
    point.color = vec4(mix(point.color.rgb, params.yzw, point.glow), point.color.a + line);
}
