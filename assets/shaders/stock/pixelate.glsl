// A screen effect, or a transition: the picture breaks into squares.

const float SQUARE = 16.0; // Canvas units, at an amount of 1.

void material(inout Point point)
{
    vec2 square = max(ceil(SQUARE * amount), 1.0) / size;
    point.color = image_at(0.5 + (floor((point.uv - 0.5) / square) + 0.5) * square);
}
