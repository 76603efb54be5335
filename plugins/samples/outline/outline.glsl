// The distance to the nearest covered pixel is found along rows, and then among those along
// columns. That takes 2n reads a pixel, where one search of the square would take n * n.

const float NONE_NEAR = 1000.0;

int search_radius(float reach)
{
    return int(ceil(clamp(reach, 0.0, 512.0)));
}

vec4 neighbour(sampler2D picture, vec2 texel, ivec2 offset)
{
    return texelFetch(picture, clamp(ivec2(texel) + offset, ivec2(0), textureSize(picture, 0) - 1), 0);
}

float along_row(sampler2D picture, vec2 texel, float reach)
{
    float nearest = NONE_NEAR;
    for (int x = -search_radius(reach); x <= search_radius(reach); x++)
        if (neighbour(picture, texel, ivec2(x, 0)).a >= 0.5)
            nearest = min(nearest, abs(float(x)));
    return nearest;
}

float line_coverage(sampler2D rows, vec2 texel, float reach)
{
    float nearest = NONE_NEAR;
    for (int y = -search_radius(reach); y <= search_radius(reach); y++)
        nearest = min(nearest, length(vec2(neighbour(rows, texel, ivec2(0, y)).r, y)));
    return clamp(reach + 1.0 - nearest, 0.0, 1.0) * clamp(reach, 0.0, 1.0);
}

vec4 over_line(vec4 picture, vec4 color, vec4 coverage)
{
    vec4 top = sheen_premultiply(picture);
    return sheen_straighten(top + sheen_premultiply(color) * coverage.r * (1.0 - top.a));
}
