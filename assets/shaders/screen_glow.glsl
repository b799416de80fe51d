// The two filters of gfx/glow.h. Each draws one ScreenQuad over a whole level.

VARYING vec2 uv;
SAME VARYING vec4 params;

#ifdef VERTEX
layout(location = 0) in mat4 corners;
layout(location = 7) in vec4 quad_params;

void main()
{
    gl_Position = corners * vec4(equal(ivec4(gl_VertexID), ivec4(0, 1, 2, 3)));
    uv = 0.5 * gl_Position.xy + 0.5;
    params = quad_params;
}

#else
uniform sampler2D image;
out vec4 color;

#ifdef PICK // `params` is the threshold, and then the level's size.

vec3 bright_part(vec3 pixel)
{
    float brightness = max(pixel.r, max(pixel.g, pixel.b));
    return pixel * max(brightness - params.x, 0.0) / max(brightness * (1.0 - params.x), 0.001);
}

// A box filter. Each pixel counts by the area that it shares with this texel, so a spark gives the
// same light wherever it is, and doesn't flicker as it moves.
void main()
{
    ivec2 size = textureSize(image, 0);
    vec2 footprint = vec2(size) / params.yz;
    vec2 low = floor(gl_FragCoord.xy) * footprint;
    vec2 high = low + footprint;
    vec2 at = floor(low);
    vec3 sum = vec3(0.0);
    do {
        vec2 overlap = min(at + 1.0, high) - max(at, low);
        vec3 pixel = texelFetch(image, min(ivec2(at), size - 1), 0).rgb;
        sum += bright_part(pixel) * overlap.x * overlap.y;
        at = at.x + 1.0 < high.x ? vec2(at.x + 1.0, at.y) : vec2(floor(low.x), at.y + 1.0);
    } while (at.y < high.y);
    color = vec4(sum / (footprint.x * footprint.y), 1.0);
}

#else // `params.x` is the opacity.

// Four bilinear taps, which weigh 4 by 4 texels as 1, 3, 3, 1 when the size is halved.
void main()
{
    vec2 reach = 0.75 / vec2(textureSize(image, 0));
    vec2 across = vec2(reach.x, -reach.y);
    vec4 sum = texture(image, uv + reach) + texture(image, uv - reach) +
               texture(image, uv + across) + texture(image, uv - across);
    color = vec4(sum.rgb / 4.0, 1.0) * params.x;
}

#endif
#endif
