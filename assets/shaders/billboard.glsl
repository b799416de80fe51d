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
// Art that is shown at under half its size takes four taps from a mipmap (image/mipmaps.h), and only
// from blocks that lie wholly inside its region.
vec4 filtered(vec2 uv)
{
    vec2 across = dFdx(uv), up = dFdy(uv);
    vec2 footprint = sqrt(across * across + up * up); // Texels for each pixel.
    if (min(footprint.x, footprint.y) < 2.0) {
        return texelFetch(image, ivec2(clamp(uv, region.xy, region.zw)), 0);
    }
    vec2 size = region.zw - region.xy + 1.0;
    float level = floor(log2(max(min(min(footprint.x, footprint.y), min(size.x, size.y) / 2.0), 1.0)));
    float block = float(1 << int(level));
    vec2 first = ceil(region.xy / block) + 0.5;
    vec2 last = floor((region.zw + 1.0) / block) - 0.5;
    vec2 blocks = max(floor(vec2(textureSize(image, 0)) / block), 1.0);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 at = (uv + (vec2(i & 1, i >> 1) - 0.5) * footprint / 2.0) / block;
        sum += textureLod(image, clamp(at, first, last) / blocks, level);
    }
    return sum / 4.0;
}

void material(inout Point point)
{
    vec4 texel = filtered(point.uv);
    point.color = paint * vec4(texel.rgb / max(texel.a, 0.004), texel.a);
    if (turns > 0.5) { // Lit mostly as the ground is, so that it doesn't darken as the camera turns.
        point.normal = normalize(vec3(0.0, 1.0, 0.0) + 0.4 * vec3(back.x, 0.0, back.z));
    }
}
#endif
