vec3 encode(vec3 light)
{
    return sheen_to_srgb(light);
}

vec3 decode(vec3 stored)
{
    return sheen_from_srgb(stored);
}

// Rows are 4096 wide: dividing by a number that is not a constant is slow in software.
vec3 entry(sampler2D table, int index)
{
    return texelFetch(table, ivec2(index & 4095, textureSize(table, 0).y - 1 - (index >> 12)), 0).rgb;
}

vec3 locate(vec3 value, vec3 low, vec3 high, int size)
{
    vec3 along = sheen_finite(vec4((value - low) / (high - low), 0.0), 1.0).rgb;
    return max(along, 0.0) * float(size - 1);
}

vec3 through_curves(vec3 value, sampler2D table, vec3 low, vec3 high, int size)
{
    vec3 at = locate(value, low, high, size);
    ivec3 cell = min(ivec3(at), size - 2);
    vec3 below = vec3(entry(table, cell.r).r, entry(table, cell.g).g, entry(table, cell.b).b);
    cell += 1;
    vec3 above = vec3(entry(table, cell.r).r, entry(table, cell.g).g, entry(table, cell.b).b);
    return mix(above, below, vec3(cell) - at);
}

// Walks from the cell's darkest corner to its lightest, along the axis of the largest part first.
vec3 through_lattice(vec3 value, sampler2D table, vec3 low, vec3 high, int size)
{
    vec3 at = locate(value, low, high, size);
    ivec3 cell = min(ivec3(at), size - 2);
    vec3 part = at - vec3(cell);
    ivec3 stride = ivec3(1, size, size * size);
    float most = max(part.r, max(part.g, part.b));
    float least = min(part.r, min(part.g, part.b));
    float middle = part.r + part.g + part.b - most - least;
    int first = part.r == most ? stride.r : part.g == most ? stride.g : stride.b;
    int last = part.b == least ? stride.b : part.g == least ? stride.g : stride.r;
    int dark = cell.r + cell.g * stride.g + cell.b * stride.b;
    int light = dark + stride.r + stride.g + stride.b;
    return (1.0 - most) * entry(table, dark) + (most - middle) * entry(table, dark + first) +
           (middle - least) * entry(table, light - last) + least * entry(table, light);
}

vec4 finish(vec4 color, vec3 graded, float amount)
{
    return vec4(mix(color.rgb, graded, amount), color.a);
}
