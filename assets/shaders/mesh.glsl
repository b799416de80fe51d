// Every pass of the 3D renderer. One of the PASS_ names is defined, one of the QUALITY_ names, and
// any of these, so that a plain voxel scene pays for nothing that it doesn't use:
//   WITH_PERSPECTIVE  The view has an eye, fog and an end to its shadows.
//   WITH_LIGHTING     The material is lit.
//   WITH_DETAIL       Normals and colours vary across a triangle.
//   WITH_TEXTURE      It shows an image.
//   WITH_SHADER       A material's own file follows this one, and defines material().
// Light is added up in linear units, and gamma is applied last.

layout(std140) uniform Scene {
    mat4 to_clip;
    mat4 to_sun;
    vec4 right, up;  // W is half of the view's size that way.
    vec4 back;
    vec4 toward_sun; // W is the width of a texel of the shadow map.
    vec4 sun, sky;
    vec4 bounce;     // W is the vignette.
    vec4 horizon;    // W is 1 over the fog's distance.
    vec4 zenith;     // W is 1 if the sun shows.
    vec3 eye;
    float time;      // Seconds.
    vec4 light_slicing; // How far ahead the light grid starts, and its slices to a unit.
};

// MAX_LIGHTS of each. A block is sure to hold only 16 KB, so each vec4 of a light has its own.
layout(std140) uniform LightPlaces {
    vec4 light_places[1024]; // W is the range.
};
layout(std140) uniform LightColors {
    vec4 light_colors[1024]; // W is the radius of the halo.
};

// What a material's own shader may change: first for each vertex, and then for each pixel.
struct Point {
    vec3 position; // In the world.
    vec3 normal;
    vec2 uv;
    vec4 color;    // As in a paint program. A is opacity.
    float glow;    // At 1 it shows its colour, whatever the light.
};

#ifdef WITH_SHADER
void material(inout Point point);
#endif

vec3 toward_eye(vec3 from)
{
#ifdef WITH_PERSPECTIVE
    return normalize(eye - from);
#else
    return back.xyz;
#endif
}

// The background in a direction, without the sun's disc.
vec3 sky_color(vec3 direction)
{
    float low = 1.0 - max(direction.y, 0.0);
    float glare = max(dot(direction, toward_sun.xyz), 0.0);
    glare *= glare * glare;
    return mix(zenith.rgb, horizon.rgb, low * low * low) + sun.rgb * (zenith.w * 0.25 * glare * glare);
}

#if defined(PASS_SKY) || defined(PASS_HALO)
// Squares that face the camera, and have no vertex buffer.
VARYING vec2 corner;
SAME VARYING vec3 hue;

#ifdef VERTEX
void main()
{
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
#ifdef PASS_SKY
    gl_Position = vec4(corner, 1.0, 1.0);
    hue = vec3(1.0, 0.98, 0.9);
#else
    vec3 lamp = light_places[gl_InstanceID].xyz;
    vec4 color = light_colors[gl_InstanceID];
    // Brought forward, so that the floor and its own lamp don't cut it.
    vec3 offset = right.xyz * corner.x + up.xyz * corner.y + toward_eye(lamp) * 1.5;
    gl_Position = to_clip * vec4(lamp + offset * color.w, 1.0);
    hue = color.rgb / max(max(color.r, color.g), max(color.b, 1.0));
    hue = pow(hue, vec3(1.0 / 2.2)) * 0.55;
#endif
}

#else
out vec4 pixel;

void main()
{
#ifdef PASS_SKY
    vec3 ray = normalize(right.xyz * (right.w * corner.x) + up.xyz * (up.w * corner.y) - back.xyz);
    pixel = vec4(mix(sky_color(ray), hue, smoothstep(0.9982, 0.9992, dot(ray, toward_sun.xyz))), 1.0);
#else
    float fade = max(1.0 - length(corner), 0.0);
    pixel = vec4(hue * (fade * fade), 0.0);
#endif
}
#endif

#else
// Meshes.
#ifdef WITH_DETAIL
#define ACROSS smooth
#else
#define ACROSS SAME
#endif
VARYING vec4 place; // W is how open to the sky it is.
VARYING vec3 sun_place;
VARYING vec2 texture_place;
VARYING vec4 clip_place; // X, Y, the slice of the light grid, and W.
ACROSS VARYING vec3 facing;
ACROSS VARYING vec4 paint;
SAME VARYING vec3 linear_paint;
#ifdef WITH_DETAIL
SAME VARYING vec3 emission;
#endif
SAME VARYING vec3 face_ambient, face_direct; // A software renderer is slow to read uniforms.
SAME VARYING vec4 pattern; // How much grain, patches, glow and vignette.
SAME VARYING vec4 tint;

vec3 ambient_light(vec3 normal)
{
    return mix(bounce.rgb, sky.rgb, normal.y * 0.5 + 0.5);
}

vec3 direct_light(vec3 normal)
{
    return sun.rgb * max(dot(normal, toward_sun.xyz), 0.0);
}

#ifdef VERTEX
// Colours arrive as their bytes: blue, green, red, and then flags or transparency.
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec4 normal_and_light;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in mat3x4 rows;
layout(location = 6) in mat4 palette;
layout(location = 10) in vec4 tint_bytes;
layout(location = 13) in vec2 vertex_uv;
layout(location = 14) in vec4 vertex_emission;

uint packed_bytes(vec4 bytes)
{
    uvec4 b = uvec4(bytes * 255.0 + 0.5);
    return b.x | b.y << 8 | b.z << 16 | b.w << 24;
}

vec3 world_normal()
{
#ifdef WITH_DETAIL
    // The inverse transpose, unscaled: it stays perpendicular to a stretched or mirrored surface.
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    return normalize(normal_and_light.xyz * mat3(cross(y, z), cross(z, x), cross(x, y))) *
           (dot(x, cross(y, z)) < 0.0 ? -1.0 : 1.0);
#else
    return normalize(vec4(normal_and_light.xyz, 0.0) * rows);
#endif
}

void main()
{
    int flags = int(vertex_color.a * 255.0 + 0.5);
    int slot = flags >> 3 & 7;
    vec4 slot_color = slot == 0 ? vec4(1.0, 1.0, 1.0, 0.0) : palette * vec4(equal(ivec4(slot), ivec4(1, 2, 3, 4)));
    Point point = Point(vec4(vertex_position, 1.0) * rows, world_normal(), vertex_uv,
                        vec4(vertex_color.bgr * slot_color.bgr, 1.0 - slot_color.a), float(flags & 1));
#ifdef WITH_SHADER
    material(point);
#endif

    vec4 world = vec4(point.position, 1.0);
#if defined(PASS_SHADOW)
    gl_Position = to_sun * world;
#if !defined(WITH_TEXTURE) && !defined(WITH_SHADER)
    // What is under half opaque casts no shadow. With a texture or a shader, each pixel decides.
    gl_Position = point.color.a < 0.5 ? vec4(2.0, 2.0, 2.0, 1.0) : gl_Position;
#endif
#elif defined(PASS_XRAY) && defined(WITH_PERSPECTIVE)
    // Brought forward a little, so that a foot doesn't show through the ground.
    gl_Position = to_clip * vec4(mix(point.position, eye, 0.04), 1.0);
#elif defined(PASS_XRAY)
    gl_Position = to_clip * (world + back * 2.5);
#else
    gl_Position = to_clip * world;
#endif
    place = vec4(point.position, mix(0.35, 1.0, normal_and_light.w));
    sun_place = (to_sun * vec4(point.position + point.normal * toward_sun.w * 2.0, 1.0)).xyz * 0.5 + 0.5;
    texture_place = point.uv;
    float slice = (dot(eye - point.position, back.xyz) - light_slicing.x) * light_slicing.y;
    clip_place = vec4(gl_Position.xy, slice, gl_Position.w);
    facing = point.normal;
    paint = point.color;
    linear_paint = pow(point.color.rgb, vec3(2.2));
#ifdef WITH_DETAIL
    emission = pow(vertex_emission.bgr, vec3(2.2));
#endif
    face_ambient = ambient_light(point.normal);
    face_direct = direct_light(point.normal);
    pattern = vec4(flags >> 1 & 1, flags >> 2 & 1, point.glow, bounce.w);
    tint = vec4(tint_bytes.bgr, tint_bytes.a * (1.0 - point.glow));
}

#else
uniform sampler2DShadow shadow_map;
uniform sampler2D speck_map;
uniform sampler2D image;
uniform highp usampler2D light_lists;
out vec4 pixel;

// From 0 in shadow to 1.
float sunlight()
{
    vec3 at = sun_place - vec3(0.0, 0.0, 0.0001);
#ifdef QUALITY_HIGH
    vec3 step = vec3(0.6, -0.6, 0.0) / 2048.0;
    float light = (texture(shadow_map, at + step.xxz) + texture(shadow_map, at + step.xyz) +
                   texture(shadow_map, at + step.yxz) + texture(shadow_map, at + step.yyz)) / 4.0;
#else
    float light = texture(shadow_map, at);
#endif
#ifdef WITH_PERSPECTIVE
    vec3 edge = abs(at - 0.5);
    light = max(light, smoothstep(0.44, 0.5, max(max(edge.x, edge.y), edge.z)));
#endif
    return light;
}

vec3 light_from(int index, vec3 normal)
{
    vec4 lamp = light_places[index];
    vec3 way = lamp.xyz - place.xyz;
    float reach = dot(way, way);
    float fade = max(1.0 - reach / (lamp.w * lamp.w), 0.0);
    // Wrap lighting: it reaches a little round edges, as light that has bounced would.
    float share = max(dot(normal, way) * inversesqrt(reach + 0.01) * 0.7 + 0.3, 0.0);
    return light_colors[index].rgb * (fade * fade * fade * share);
}

// Walks the list of this pixel's cluster, which render/light_grid.h describes. The test comes last
// because a software renderer runs a loop's whole body once more to fail a test that comes first.
vec3 lamplight(vec3 normal, vec2 screen)
{
    const vec3 GRID = vec3(64.0, 32.0, 16.0);
    ivec3 cluster = ivec3(clamp(vec3((screen * 0.5 + 0.5) * GRID.xy, clip_place.z), vec3(0.0), GRID - 1.0));
    int at = (cluster.z * int(GRID.y) + cluster.y) * int(GRID.x) + cluster.x;
    vec3 sum = vec3(0.0);
    do {
        int node = int(texelFetch(light_lists, ivec2(at & 1023, at >> 10), 0).r);
        if (node != 0) {
            sum += light_from((node & 2047) - 1, normal);
        }
        at = node >> 11;
    } while (at != 0);
    return sum;
}

// From 0 to 1, this is within one step in 255 of pow(linear, 1 / 2.2), and far cheaper.
vec3 with_gamma(vec3 linear)
{
    vec3 root = sqrt(linear);
    return 0.996 * root + 0.074 * sqrt(root) - 0.07 * linear;
}

vec3 lit_color(Point point)
{
#ifdef WITH_DETAIL
    vec3 albedo = pow(max(point.color.rgb, 0.0), vec3(2.2));
    vec3 ambient = ambient_light(point.normal), direct = direct_light(point.normal);
#else
    vec3 ambient = face_ambient, direct = face_direct;
    ivec3 cell = ivec3(floor(place.xyz - point.normal * 0.25));
    vec2 speck = texelFetch(speck_map, (cell.xz + cell.y * ivec2(37, 59)) & 255, 0).rg - 0.5;
    vec3 albedo = linear_paint * (1.0 + speck.x * pattern.x * 0.22) *
                  (1.0 + speck.y * pattern.y * vec3(0.2, 0.27, 0.3));
#endif
#ifdef WITH_PERSPECTIVE
    vec2 screen = clip_place.xy / clip_place.w;
#else
    vec2 screen = clip_place.xy;
#endif
    vec3 light = (ambient + lamplight(point.normal, screen)) * place.w + direct * (sunlight() * (0.5 + 0.5 * place.w));
    vec3 lit = albedo * light * (1.0 - pattern.w * smoothstep(0.2, 2.0, dot(screen, screen)));

    vec3 over = max(lit - 0.7, 0.0); // Tone mapping: bright light is compressed, so it doesn't clip.
    lit += over / (1.0 + over / 0.3) - over;
#ifdef WITH_DETAIL
    // The lit colour dims as the emission nears full strength, so that their sum never clips.
    lit = emission + lit * (1.0 - max(max(emission.r, emission.g), emission.b));
#endif
    return mix(mix(with_gamma(lit), point.color.rgb, point.glow), tint.rgb, tint.a);
}

void main()
{
    Point point = Point(place.xyz, facing, texture_place, paint, pattern.z);
#ifdef WITH_DETAIL
    point.normal = normalize(gl_FrontFacing ? facing : -facing);
#endif
#ifdef WITH_TEXTURE
    vec4 texel = texture(image, point.uv); // Its colour is multiplied by its opacity.
    point.color *= vec4(texel.rgb / max(texel.a, 0.004), texel.a);
#endif
#ifdef WITH_SHADER
    material(point);
#endif
#if (defined(WITH_TEXTURE) || defined(WITH_SHADER)) && !defined(PASS_BLENDED)
    if (point.color.a < 0.5) {
        discard;
    }
#endif

#if defined(PASS_XRAY)
    vec3 shown = tint.rgb;
#elif defined(WITH_LIGHTING)
    vec3 shown = lit_color(point);
#else
    vec3 shown = point.color.rgb;
#endif
#ifdef WITH_PERSPECTIVE
    float fog = smoothstep(0.1, 1.0, distance(place.xyz, eye) * horizon.w);
    shown = mix(shown, sky_color(-toward_eye(place.xyz)), fog);
#endif
#if defined(PASS_BLENDED)
    pixel = vec4(shown, 1.0) * clamp(point.color.a, 0.0, 1.0);
#elif !defined(PASS_SHADOW)
    pixel = vec4(shown, 1.0);
#endif
}
#endif
#endif
