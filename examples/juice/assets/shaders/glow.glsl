// A screen effect: bright things bleed light into what is around them.

const int TAPS = 16;
const float REACH = 14.0; // Canvas units.

void material(inout Point point)
{
    // The taps lie on a spiral, which each pixel turns by an angle of its own, so that they leave no pattern.
    float turn = 6.283 * fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
    vec3 light = vec3(0.0);
    for (int i = 0; i < TAPS; i++) {
        float angle = turn + 2.4 * float(i);
        vec2 offset = vec2(cos(angle), sin(angle)) * REACH * (float(i) + 0.5) / float(TAPS);
        vec3 found = image_at(point.uv + offset / size).rgb;
        light += found * smoothstep(0.55, 1.0, max(max(found.r, found.g), found.b));
    }
    point.color.rgb += amount * light / float(TAPS) * (1.0 - point.color.rgb);
}
