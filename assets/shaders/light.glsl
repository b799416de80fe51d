// The disc of a 2D light, or of its halo. Each instance is a ScreenQuad of gfx/painter.h, whose
// params are its red, green and blue at the centre.

VARYING vec2 offset; // From the centre, in radii.
SAME VARYING vec3 brightness;

#ifdef VERTEX
layout(location = 0) in mat4 corners;
layout(location = 7) in vec4 params;

void main()
{
    gl_Position = corners * vec4(equal(ivec4(gl_VertexID), ivec4(0, 1, 2, 3)));
    offset = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    brightness = params.rgb;
}

#else
out vec4 color;

void main()
{
    float left = max(1.0 - dot(offset, offset), 0.0);
    color = vec4(brightness * left * left, 0.0);
}
#endif
