// The material of billboards. The last three colours of the palette hold each one's region and
// flags, as sys_draw_billboards.c packs them.

SAME VARYING vec4 region; // Its first and last texels.
SAME VARYING float turns; // 1 if it faces the camera.

#ifdef VERTEX
void material(inout Point point)
{
    uvec3 bits = uvec3(packed_bytes(palette[1]), packed_bytes(palette[2]), packed_bytes(palette[3]));
    vec2 corner = vec2(bits.xy & 65535u);
    vec2 size = vec2(bits.z & 65535u, bits.x >> 16 | (bits.y >> 16) << 8);
    vec4 flags = vec4(uvec4(bits.z) >> uvec4(16, 17, 18, 19) & 1u);
    region = vec4(corner, corner + size - 1.0);
    point.uv = corner + mix(point.uv, 1.0 - point.uv, flags.xy) * size;
    point.glow = flags.w;
    turns = flags.z;
    if (turns < 0.5) {
        return;
    }
    float width = length(vec4(1.0, 0.0, 0.0, 0.0) * rows);
    float height = length(vec4(0.0, 1.0, 0.0, 0.0) * rows);
#ifdef PASS_SHADOW
    // It stands up and faces the sun, so that its shadow stays put as the camera turns.
    vec3 side = normalize(vec3(toward_sun.z, 0.0, 1e-4 - toward_sun.x));
    point.position = vec4(0.0, 0.0, 0.0, 1.0) * rows + side * (vertex_position.x * width) +
                     vec3(0.0, vertex_position.y * height, 0.0);
#else
    // Shadows are looked up along the normal. This one is long enough to clear the figure's own shadow.
    float lean = length((vec4(0.0, vertex_position.y, 0.0, 0.0) * rows).xz);
    float reach = (0.6 * width + lean) / max(length(toward_sun.xz), 0.4);
    point.normal = toward_sun.xyz * (reach / (2.0 * toward_sun.w));
#endif
}

#else
void material(inout Point point)
{
    vec4 texel = texelFetch(image, ivec2(clamp(point.uv, region.xy, region.zw)), 0);
    point.color = paint * vec4(texel.rgb / max(texel.a, 0.004), texel.a);
    if (turns > 0.5) { // Lit mostly as the ground is, so that it doesn't darken as the camera turns.
        point.normal = normalize(vec3(0.0, 1.0, 0.0) + 0.4 * vec3(back.x, 0.0, back.z));
    }
}
#endif
