// The material of a level, which is one mesh. A vertex's uv is its tile's corner in the sheet. Its
// colour is the tile's width and height less one, in ten bits each, and then the cell's size as a
// power of two. The palette's second colour is the number of lights.

SAME VARYING vec4 tile; // Its first and last texels.

#ifdef VERTEX
// A whole level would have only eight lights, so each face finds the nearest that reach it.
uvec2 lights_near(vec3 middle, vec3 half_size)
{
    float nearness[8] = float[8](0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
    uint chosen[8] = uint[8](0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u);
    int count = int(packed_bytes(palette[1]));
    for (int i = 0; i < count; i++) {
        vec3 way = max(abs(lights[i].place.xyz - middle) - half_size, 0.0) / lights[i].place.w;
        float fade = 1.0 - dot(way, way);
        uint light = uint(i + 1);
        for (int at = 0; at < 8; at++) {
            bool wins = fade > nearness[at];
            float other_fade = nearness[at];
            uint other = chosen[at];
            nearness[at] = wins ? fade : other_fade;
            chosen[at] = wins ? light : other;
            fade = wins ? other_fade : fade;
            light = wins ? other : light;
        }
    }
    return uvec2(chosen[0] | chosen[1] << 8 | chosen[2] << 16 | chosen[3] << 24,
                 chosen[4] | chosen[5] << 8 | chosen[6] << 16 | chosen[7] << 24);
}

void material(inout Point point)
{
    uint bits = packed_bytes(vertex_color);
    vec2 texels = vec2(bits & 1023u, bits >> 10 & 1023u) + 1.0;
    float size = float(1u << (bits >> 20));
    vec3 normal = point.normal, axis = abs(normal);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 0.5;
    vec3 offset = axis.zxy * corner.x + axis.yzx * corner.y; // From the middle of the face.

    // Upright from the side, and with north at the top from above.
    vec2 across = axis.y > 0.5 ? vec2(offset.x, normal.y * offset.z)
                               : vec2(normal.z * offset.x - normal.x * offset.z, -offset.y);
    tile = vec4(vertex_uv + 0.5, vertex_uv + texels - 0.5);
    point.uv = vertex_uv + (across + 0.5) * texels;
    point.color = vec4(1.0);
#ifdef WITH_LIGHTING
    light_list = lights_near(point.position - offset * size, (1.0 - axis) * (size / 2.0));
#endif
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
