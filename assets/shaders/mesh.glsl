// Every pass of the 3D renderer. One of the PASS_ names is defined, one of the QUALITY_ names, and
// any of these, so that a plain voxel scene pays for nothing that it doesn't use:
//   WITH_PERSPECTIVE   The view has an eye, fog and an end to its shadows.
//   WITH_LIGHTING      The material is lit.
//   WITH_DETAIL        Normals and colours vary across a triangle.
//   WITH_TEXTURE       It shows an image.
//   WITH_SHADER        A material's own file follows this one, and defines material().
//   WITH_HOLES         Each pixel decides whether it is drawn.
//   WITH_SKIN          Joints move the vertices.
//   WITH_NORMAL_MAP, WITH_EMISSION_MAP and WITH_SHINE add what they say to a lit surface.
//   WITH_SPOTS         Some lights have cones, and shadows.
//   WITH_PANORAMA      The sky is an image.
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
    vec4 panorama_levels; // The mipmaps for the sky, and for thin fog.
    mat4 to_spots[4];   // The spot lights that cast shadows.
    vec4 spot_texels;   // The width of a texel of each one's map, at a distance of 1.
    ivec4 spot_lights;  // Which light each is, or -1.
};

// MAX_LIGHTS of each. A block is sure to hold only 16 KB, so each vec4 of a light has its own.
layout(std140) uniform LightPlaces {
    vec4 light_places[1024]; // W is the range.
};
layout(std140) uniform LightColors {
    vec4 light_colors[1024]; // W is the radius of the halo.
};
#ifdef WITH_SPOTS
layout(std140) uniform LightCones {
    vec4 light_cones[1024]; // cone_of() in render/passes.c explains them.
};
#endif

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
SAME VARYING vec4 params; // The entity's own.
uniform sampler2D second_image;
#endif

vec3 toward_eye(vec3 from)
{
#ifdef WITH_PERSPECTIVE
    return normalize(eye - from);
#else
    return back.xyz;
#endif
}

#ifdef WITH_PANORAMA
uniform sampler2D sky_panorama;

// The middle of the image is toward -Z. The level is given, since the GPU's choice makes a seam.
vec3 panorama_color(vec3 direction, float blur)
{
    vec2 angles = vec2(atan(direction.x, 1e-9 - direction.z), -atan(direction.y, length(direction.xz)));
    float level = mix(panorama_levels.x, max(panorama_levels.x, panorama_levels.y), blur);
    return textureLod(sky_panorama, 0.5 + angles / vec2(6.2831853, 3.1415927), level).rgb;
}

vec3 sky_color(vec3 direction)
{
    return panorama_color(direction, 0.0);
}

#else
// The background in a direction, without the sun's disc.
vec3 sky_color(vec3 direction)
{
    float low = 1.0 - max(direction.y, 0.0);
    float glare = max(dot(direction, toward_sun.xyz), 0.0);
    glare *= glare * glare;
    return mix(zenith.rgb, horizon.rgb, low * low * low) + sun.rgb * (zenith.w * 0.25 * glare * glare);
}
#endif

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
    pixel = vec4(sky_color(ray), 1.0);
#ifndef WITH_PANORAMA
    pixel.rgb = mix(pixel.rgb, hue, smoothstep(0.9982, 0.9992, dot(ray, toward_sun.xyz)));
#endif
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
#ifdef WITH_DETAIL
SAME VARYING vec3 emission;
#else
SAME VARYING vec3 linear_paint;
SAME VARYING vec3 face_ambient, face_direct; // A software renderer is slow to read uniforms.
#endif
SAME VARYING vec4 pattern; // How much grain, patches, glow and vignette.
SAME VARYING vec4 tint;

#ifdef WITH_DETAIL
uniform vec4 part_finish[2];
#define PART_CUTOFF        part_finish[0].x
#define PART_IS_OPAQUE     part_finish[0].y
#define PART_PREMULTIPLIED part_finish[0].z // The image's colours are multiplied by its opacity.
#define PART_EMITS_WHITE   part_finish[0].w // The emission map is the material's, so it stands alone.
#define PART_BUMPINESS     part_finish[1].x
#define PART_SHINE         part_finish[1].y
#endif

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
layout(location = 15) in vec4 entity_params;

#ifdef WITH_SKIN
layout(location = 11) in uvec4 vertex_skin; // Four joints and then four weights, of 16 bits each.
layout(location = 12) in float first_joint_row;
uniform sampler2D joint_rows;

vec4 joint_row(int at)
{
    return texelFetch(joint_rows, ivec2(at & 1023, at >> 10), 0);
}

// Linear blend skinning: the rows of the matrix that takes this vertex to the world.
mat3x4 posed_rows()
{
    const uvec4 HALVES = uvec4(0, 16, 0, 16);
    vec4 weights = vec4(vertex_skin.zzww >> HALVES & 65535u) / 65535.0;
    ivec4 joints = ivec4(vertex_skin.xxyy >> HALVES & 65535u) * ivec4(sign(weights));
    mat3x4 pose = mat3x4(0.0);
    for (int i = 0; i < 4; i++) {
        int at = int(first_joint_row) + 3 * joints[i];
        pose += mat3x4(joint_row(at), joint_row(at + 1), joint_row(at + 2)) * weights[i];
    }
    return mat4(pose[0], pose[1], pose[2], vec4(0.0, 0.0, 0.0, 1.0)) * rows;
}
#endif

uint packed_bytes(vec4 bytes)
{
    uvec4 b = uvec4(bytes * 255.0 + 0.5);
    return b.x | b.y << 8 | b.z << 16 | b.w << 24;
}

vec3 world_normal(mat3x4 to_world)
{
#ifdef WITH_DETAIL
    // The inverse transpose, unscaled: it stays perpendicular to a stretched or mirrored surface.
    vec3 x = to_world[0].xyz, y = to_world[1].xyz, z = to_world[2].xyz;
    return normalize(normal_and_light.xyz * mat3(cross(y, z), cross(z, x), cross(x, y))) *
           (dot(x, cross(y, z)) < 0.0 ? -1.0 : 1.0);
#else
    return normalize(vec4(normal_and_light.xyz, 0.0) * to_world);
#endif
}

void main()
{
    int flags = int(vertex_color.a * 255.0 + 0.5);
    int slot = flags >> 3 & 7;
    vec4 slot_color = slot == 0 ? vec4(1.0, 1.0, 1.0, 0.0) : palette * vec4(equal(ivec4(slot), ivec4(1, 2, 3, 4)));
#ifdef WITH_SKIN
    mat3x4 to_world = posed_rows();
#else
    mat3x4 to_world = rows;
#endif
    Point point = Point(vec4(vertex_position, 1.0) * to_world, world_normal(to_world), vertex_uv,
                        vec4(vertex_color.bgr * slot_color.bgr, 1.0 - slot_color.a), float(flags & 1));
#ifdef WITH_DETAIL
    point.color.a *= max(1.0 - vertex_emission.a, PART_IS_OPAQUE);
#endif
#ifdef WITH_SHADER
    params = entity_params;
    material(point);
#endif

    vec4 world = vec4(point.position, 1.0);
#if defined(PASS_SHADOW)
    gl_Position = to_sun * world;
#ifndef WITH_HOLES
    // What is under half opaque casts no shadow.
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
#ifdef WITH_DETAIL
    emission = pow(vertex_emission.bgr, vec3(2.2));
#else
    linear_paint = pow(point.color.rgb, vec3(2.2));
    face_ambient = ambient_light(point.normal);
    face_direct = direct_light(point.normal);
#endif
    pattern = vec4(flags >> 1 & 1, flags >> 2 & 1, point.glow, bounce.w);
    tint = vec4(tint_bytes.bgr, tint_bytes.a * (1.0 - point.glow));
}

#else
uniform sampler2DShadow shadow_map;
uniform sampler2D speck_map;
uniform sampler2D image;
uniform sampler2D emission_map;
uniform highp usampler2D light_lists;
out vec4 pixel;

// From 0 in shadow to 1.
float sunlight()
{
    vec3 at = sun_place - vec3(0.0, 0.0, 0.0001);
#ifdef WITH_DETAIL
    // The vertex stage moved the place off the surface's front. This moves it to the side in view.
    at -= gl_FrontFacing ? vec3(0.0) : mat3(to_sun) * facing * (2.0 * toward_sun.w);
#endif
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

// A pixel on its way through the lights.
struct Lighting {
    vec3 normal;
    vec3 lamps;      // The sum of their diffuse light.
    vec3 highlights;
    vec3 to_eye;
    vec4 in_shadows; // How far it is in the shadow of each of `spot_lights`.
};

#ifdef WITH_SHINE
// Blinn-Phong. A smaller highlight is brighter.
float highlight_from(vec3 way, Lighting lighting)
{
    float power = exp2(3.0 + 6.0 * PART_SHINE);
    float nearness = max(dot(lighting.normal, normalize(way + lighting.to_eye)), 1e-4);
    return pow(nearness, power) * PART_SHINE * (power + 24.0) / 64.0 * max(dot(lighting.normal, way), 0.0);
}
#endif

#ifdef WITH_SPOTS
uniform sampler2DShadow spot_shadow_map;

// From 0 to 1 in shadow. Each spot has a quarter of the map.
float spot_shadow(int spot)
{
    vec3 way = light_places[spot_lights[spot]].xyz - place.xyz;
    float texel = spot_texels[spot] * (to_spots[spot] * vec4(place.xyz, 1.0)).w;
    // Against acne, it looks from a little off the surface, and more so where light grazes it. A
    // normal that is longer than 1, as a billboard's is, asks for more room.
    vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
    float room = max(length(facing) - 1.01, 0.0) * 2.0 * toward_sun.w;
    way = normalize(way);
    vec3 from = place.xyz + normal * (1.8 * texel * length(cross(normal, way))) + way * (texel + room);
    vec4 clip = to_spots[spot] * vec4(from, 1.0);
    if (max(abs(clip.x), abs(clip.y)) >= 0.99 * clip.w) {
        return 0.0;
    }
    vec3 at = clip.xyz / clip.w * 0.5 + 0.5;
    at = vec3((at.xy + vec2(spot & 1, spot >> 1)) * 0.5, at.z - 2e-7);
    vec3 step = vec3(0.6, -0.6, 0.0) / float(textureSize(spot_shadow_map, 0).x);
    return 1.0 - (textureLod(spot_shadow_map, at + step.xxz, 0.0) + textureLod(spot_shadow_map, at + step.xyz, 0.0) +
                  textureLod(spot_shadow_map, at + step.yxz, 0.0) + textureLod(spot_shadow_map, at + step.yyz, 0.0)) / 4.0;
}
#endif

void add_lamp(int index, inout Lighting lighting)
{
    vec4 lamp = light_places[index];
    vec3 way = lamp.xyz - place.xyz;
    float reach = dot(way, way);
    float fade = max(1.0 - reach / (lamp.w * lamp.w), 0.0);
    fade *= fade * fade;
    // Wrap lighting: it reaches a little round edges, as light that has bounced would.
    float share = max(dot(lighting.normal, way) * inversesqrt(reach + 0.01) * 0.7 + 0.3, 0.0);
    way *= inversesqrt(reach + 1e-12);
#ifdef WITH_SPOTS
    fade *= smoothstep(0.0, 1.0, dot(light_cones[index], vec4(-way, 1.0)));
    fade *= 1.0 - dot(lighting.in_shadows, vec4(equal(spot_lights, ivec4(index))));
#endif
    vec3 color = light_colors[index].rgb;
    lighting.lamps += color * (fade * share);
#ifdef WITH_SHINE
    lighting.highlights += color * (fade * highlight_from(way, lighting));
#endif
}

// Walks the list of this pixel's cluster, which render/light_grid.h describes. The test comes last
// because a software renderer runs a loop's whole body once more to fail a test that comes first.
Lighting lamplight(vec3 normal, vec2 screen)
{
    Lighting lighting = Lighting(normal, vec3(0.0), vec3(0.0), toward_eye(place.xyz), vec4(0.0));
#ifdef WITH_SPOTS
    for (int spot = 0; spot < 4 && spot_lights[spot & 3] >= 0; spot++) {
        lighting.in_shadows += vec4(equal(ivec4(spot), ivec4(0, 1, 2, 3))) * spot_shadow(spot);
    }
#endif
    const vec3 GRID = vec3(64.0, 32.0, 16.0);
    ivec3 cluster = ivec3(clamp(vec3((screen * 0.5 + 0.5) * GRID.xy, clip_place.z), vec3(0.0), GRID - 1.0));
    int at = (cluster.z * int(GRID.y) + cluster.y) * int(GRID.x) + cluster.x;
    do {
        int node = int(texelFetch(light_lists, ivec2(at & 1023, at >> 10), 0).r);
        if (node != 0) {
            add_lamp((node & 2047) - 1, lighting);
        }
        at = node >> 11;
    } while (at != 0);
    return lighting;
}

#ifdef WITH_NORMAL_MAP
uniform sampler2D normal_map;

// The mesh has no tangents, so the ways in which u and v grow come from neighbouring pixels.
vec3 bumped_normal(vec3 normal, vec2 uv)
{
    vec3 across = dFdx(place.xyz), above = dFdy(place.xyz);
    across -= normal * dot(across, normal);
    above -= normal * dot(above, normal);
    vec2 uv_across = dFdx(uv), uv_above = dFdy(uv);
    float winding = sign(uv_across.x * uv_above.y - uv_across.y * uv_above.x);
    vec3 red = (across * uv_above.y - above * uv_across.y) * winding;
    vec3 green = (across * uv_above.x - above * uv_across.x) * winding; // V grows downward.
    vec3 tilt = texture(normal_map, uv).xyz * (255.0 / 127.0) - 128.0 / 127.0;
    tilt.xy *= PART_BUMPINESS * inversesqrt(vec2(dot(red, red), dot(green, green)) + 1e-30);
    return normalize(red * tilt.x + green * tilt.y + normal * max(tilt.z, 0.01));
}
#endif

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
    Lighting lighting = lamplight(point.normal, screen);
    float sunny = sunlight() * (0.5 + 0.5 * place.w);
    vec3 lit = albedo * ((ambient + lighting.lamps) * place.w + direct * sunny);
#ifdef WITH_SHINE
    lit += lighting.highlights + sun.rgb * (sunny * highlight_from(toward_sun.xyz, lighting));
#endif
    lit *= 1.0 - pattern.w * smoothstep(0.2, 2.0, dot(screen, screen));

    vec3 over = max(lit - 0.7, 0.0); // Tone mapping: bright light is compressed, so it doesn't clip.
    lit += over / (1.0 + over / 0.3) - over;
#ifdef WITH_DETAIL
    vec3 own = emission;
#ifdef WITH_EMISSION_MAP
    own = max(own, PART_EMITS_WHITE) * pow(texture(emission_map, point.uv).rgb, vec3(2.2));
#endif
    // The lit colour dims as the emission nears full strength, so that their sum never clips.
    lit = own + lit * (1.0 - max(max(own.r, own.g), own.b));
#endif
    return mix(mix(with_gamma(lit), point.color.rgb, point.glow), tint.rgb, tint.a);
}

void main()
{
    Point point = Point(place.xyz, facing, texture_place, paint, pattern.z);
#ifdef WITH_NORMAL_MAP
    point.normal = bumped_normal(normalize(facing), point.uv);
#endif
#ifdef WITH_DETAIL
    point.normal = normalize(gl_FrontFacing ? point.normal : -point.normal);
#endif
#ifdef WITH_TEXTURE
    vec4 texel = texture(image, point.uv);
    point.color *= vec4(texel.rgb / mix(1.0, max(texel.a, 0.004), PART_PREMULTIPLIED), max(texel.a, PART_IS_OPAQUE));
#endif
#ifdef WITH_SHADER
    material(point);
#endif
#ifdef WITH_HOLES
    if (point.color.a < PART_CUTOFF) {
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
#ifdef WITH_PANORAMA
    // Thin fog takes a blurred sky, or clouds would show through walls. Thick fog matches exactly.
    shown = mix(shown, panorama_color(-toward_eye(place.xyz), 1.0 - smoothstep(0.9, 1.0, fog)), fog);
#else
    shown = mix(shown, sky_color(-toward_eye(place.xyz)), fog);
#endif
#endif
#if defined(PASS_BLENDED)
    pixel = vec4(shown, 1.0) * clamp(point.color.a, 0.0, 1.0);
#elif !defined(PASS_SHADOW)
    pixel = vec4(shown, 1.0);
#endif
}
#endif
#endif
