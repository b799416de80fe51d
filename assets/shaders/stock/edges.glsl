// A screen effect: lines in `.color` on the silhouettes and creases of a 3D scene. Three points in a
// row on the screen lie on a straight line if their surface is flat, however it slopes. A line is
// drawn where they don't.

const float WIDTH = 1.0;             // Canvas units.
const vec2 CREASE = vec2(35.0, 55.0); // Degrees of bend at which a line starts, and is full.
const float CREASE_OPACITY = 0.6;
const float GAP = 6.0;            // How far, in line widths, a silhouette is from what is behind.
const vec2 FADE = vec2(0.1, 0.4); // With perspective, lines fade over this share of the view's depth.

// The way to a neighbour, less the stretch of perspective, so that steps over a plane are equal.
vec3 step_to(vec2 uv, vec3 middle)
{
    vec3 neighbour = position_at(uv);
    return (neighbour - middle) * (lens.z > 0.0 ? middle.z / neighbour.z : 1.0);
}

// Along one axis: whether `middle` is on a silhouette's near side, and how much it is on a crease.
vec2 edge_across(vec2 uv, vec2 reach, vec3 middle)
{
    vec3 before = -step_to(uv - reach, middle);
    vec3 after = step_to(uv + reach, middle);
    float width = length(reach * lens.xy) * (lens.z > 0.0 ? -middle.z : 1.0);
    float shorter = min(length(before), length(after));
    if (shorter < 0.25 * width) { // At the side of the picture.
        return vec2(0.0);
    }
    if (max(length(before), length(after)) > 3.0 * shorter + GAP * width) {
        return vec2(before.z > after.z ? 1.0 : 0.0, 0.0);
    }
    float straightness = dot(normalize(before), normalize(after));
    return vec2(0.0, 1.0 - smoothstep(cos(radians(CREASE.y)), cos(radians(CREASE.x)), straightness));
}

void material(inout Point point)
{
    vec2 pixels = vec2(textureSize(scene_depth, 0));
    vec2 reach = max(floor(WIDTH * pixels.y / size.y + 0.5), 1.0) / pixels;
    vec2 uv = (floor(point.uv * pixels) + 0.5) / pixels;
    vec3 middle = position_at(uv);
    vec2 edge = max(edge_across(uv, vec2(reach.x, 0.0), middle),
                    edge_across(uv, vec2(0.0, reach.y), middle));
    float fade = lens.z > 0.0 ? smoothstep(FADE.x, FADE.y, -middle.z / lens.w) : 0.0;
    float line = max(edge.x, edge.y * CREASE_OPACITY) * (1.0 - fade);
    point.color.rgb = mix(point.color.rgb, color, min(amount * line, 1.0));
}
