vec3 from_panorama(sampler2D picture, vec3 direction)
{
    vec2 uv = 0.5 + vec2(atan(direction.x, -direction.z) / 2.0, atan(direction.y, length(direction.xz))) / SHEEN_PI;
    float edge = 0.5 / textureSize(picture, 0).y;
    return textureLod(picture, vec2(uv.x, clamp(uv.y, edge, 1.0 - edge)), 0.0).rgb;
}

// The file's face (+X -X +Y -Y +Z -Z) in z, and the place in it from its top left in xy. A file's
// +Z face lies along the world's -Z.
vec3 place_on_face(vec3 direction)
{
    vec3 d = vec3(direction.xy, -direction.z);
    vec3 size = abs(d);
    vec3 side = sign(d);
    vec3 place = size.x >= max(size.y, size.z) ? vec3(vec2(-side.x * d.z, -d.y) / size.x, 0.5 - 0.5 * side.x)
                 : size.y >= size.z            ? vec3(vec2(d.x, side.y * d.z) / size.y, 2.5 - 0.5 * side.y)
                                               : vec3(vec2(side.z * d.x, -d.y) / size.z, 4.5 - 0.5 * side.z);
    return vec3(place.xy * 0.5 + 0.5, place.z);
}

// `grid` is the picture's size in faces: 1x1, 4x3, 3x4, 6x1 or 1x6.
vec3 from_grid(sampler2D picture, vec3 direction, vec2 grid)
{
    const vec2 CROSS[6] = vec2[](vec2(2, 1), vec2(0, 1), vec2(1, 0), vec2(1, 2), vec2(1, 1), vec2(3, 1));
    vec3 place = place_on_face(direction);
    vec2 cell = min(grid.x, grid.y) > 1.0 ? CROSS[int(place.z)] : min(vec2(place.z), grid - 1.0);
    vec2 within = cell + place.xy;
    if (grid == vec2(3, 4) && place.z == 5.0)
        within = vec2(2, 4) - place.xy;
    return textureLod(picture, vec2(within.x, grid.y - within.y) / grid, 0.0).rgb;
}

vec3 adjusted(samplerCube cubemap, vec3 direction, float turn, float stops)
{
    float c = cos(radians(turn)), s = sin(radians(turn));
    vec3 before = vec3(c * direction.x - s * direction.z, direction.y, s * direction.x + c * direction.z);
    return textureLod(cubemap, before, 0.0).rgb * exp2(stops);
}
