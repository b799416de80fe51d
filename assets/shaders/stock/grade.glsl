// A screen effect: colour grading. `.params` changes the exposure in stops, the contrast and the
// saturation: -1 takes all of those two away, and 1 doubles them. `.color` is a tint.

const float CONTRAST = 1.12; // The look with no params. Set both to 1.0 for no change.
const float SATURATION = 1.15;

const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);

void material(inout Point point)
{
    vec3 graded = point.color.rgb * exp2(params.x / 2.2); // The picture has a gamma of 2.2.
    graded = mix(vec3(0.5), graded, CONTRAST * (1.0 + params.y));
    graded = mix(vec3(dot(graded, LUMA)), graded, SATURATION * (1.0 + params.z));
    if (color != vec3(0.0)) {
        graded *= color / max(color.r, max(color.g, color.b));
    }
    point.color.rgb = mix(point.color.rgb, clamp(graded, 0.0, 1.0), amount);
}
