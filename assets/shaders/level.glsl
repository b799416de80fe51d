// The material of a level, which is one mesh. A vertex's uv is its tile's corner in the sheet. Its
// colour is the tile's width and height less one, in ten bits each.

SAME VARYING vec4 tile; // Its first and last texels.

#ifdef VERTEX
void material(inout Point point)
{
    uint bits = packed_bytes(vertex_color);
    vec2 texels = vec2(bits & 1023u, bits >> 10) + 1.0;
    vec3 normal = point.normal, axis = abs(normal);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 0.5;
    vec3 offset = axis.zxy * corner.x + axis.yzx * corner.y; // From the middle of the face.

    // Upright from the side, and with north at the top from above.
    vec2 across = axis.y > 0.5 ? vec2(offset.x, normal.y * offset.z)
                               : vec2(normal.z * offset.x - normal.x * offset.z, -offset.y);
    tile = vec4(vertex_uv + 0.5, vertex_uv + texels - 0.5);
    point.uv = vertex_uv + (across + 0.5) * texels;
    point.color = vec4(1.0);
}

#else
void material(inout Point point)
{
    // Texels are sharp squares that blend only within a pixel of their edges, and never with those
    // of another tile.
    vec2 seam = floor(point.uv + 0.5);
    vec2 at = seam + clamp((point.uv - seam) / clamp(fwidth(point.uv), 1e-4, 1.0), -0.5, 0.5);
    vec4 texel = textureLod(image, clamp(at, tile.xy, tile.zw) / vec2(textureSize(image, 0)), 0.0);
    point.color = vec4(texel.rgb / max(texel.a, 0.004), texel.a);
}
#endif
