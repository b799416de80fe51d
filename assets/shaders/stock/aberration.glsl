// A screen effect: red and blue drift apart toward the edges, as through a cheap lens.

const float SPREAD = 0.012; // A share of the distance from the middle.

void material(inout Point point)
{
    vec2 shift = (point.uv - 0.5) * SPREAD * amount;
    point.color.r = image_at(point.uv - shift).r;
    point.color.b = image_at(point.uv + shift).b;
}
