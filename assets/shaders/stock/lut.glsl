// A screen effect: colour grading by a look-up table, which is the row's `.texture`. That is a strip
// of N squares of N by N texels. Red rises across a square, green down it, and blue along the strip.

void material(inout Point point)
{
    vec2 strip = vec2(textureSize(row_texture, 0));
    if (strip.x != strip.y * strip.y) { // It is missing, or isn't a table.
        point.color.rgb = mix(point.color.rgb, vec3(1.0, 0.0, 1.0), 0.5);
        return;
    }
    vec3 cell = point.color.rgb * (strip.y - 1.0);
    vec2 texel = cell.rg + 0.5 + vec2(floor(cell.b) * strip.y, 0.0);
    vec3 below = texture_at(texel / strip).rgb;
    vec3 above = texture_at((texel + vec2(strip.y, 0.0)) / strip).rgb;
    point.color.rgb = mix(point.color.rgb, mix(below, above, fract(cell.b)), amount);
}
