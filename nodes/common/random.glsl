// Everything here comes from one integer hash, so it is the same on every driver.

// The constants are those of Chris Wellons's lowbias32.
uvec4 scramble(uvec4 x)
{
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

uint chain(uint key, float whole)
{
    return scramble(uvec4(key + uint(int(whole)) + 0x9e3779b9u)).x;
}

// A period of 0 does not wrap. The half keeps an inexact division from rounding down.
vec4 wrap(vec4 cell, vec4 period)
{
    return cell - period * floor((cell + 0.5) / max(period, 1.0));
}

// Four numbers between 0 and 1 for a cell.
vec4 white(vec3 cell, float seed)
{
    uint key = chain(chain(chain(chain(0u, seed), cell.z), cell.y), cell.x);
    return (vec4(scramble(key + uvec4(0, 1, 2, 3)) >> 9) + 0.5) / 8388608.0;
}

// ---- Gradient noise

vec4 slopes(uvec4 keys, int axis)
{
    return vec4(keys >> 8 * axis & 255u) / 127.5 - 1.0;
}

// One square of the lattice, seen from `within` away from its first corner.
float square(uint key, vec4 low, vec4 high, vec4 within, vec2 fade)
{
    uvec4 rows = scramble(key + uvec4(ivec4(low.yy, high.yy)));
    uvec4 keys = scramble(rows + uvec4(ivec4(low.x, high.x, low.x, high.x)));
    vec4 corners = slopes(keys, 0) * (within.x - vec4(0, 1, 0, 1)) + slopes(keys, 1) * (within.y - vec4(0, 0, 1, 1)) +
                   slopes(keys, 2) * within.z + slopes(keys, 3) * within.w;
    vec2 sides = mix(corners.xz, corners.yw, fade.x);
    return mix(sides.x, sides.y, fade.y);
}

// In four dimensions, but a whole z or w skips the far half of the corners: flat, still noise
// costs one square.
float gradient_noise(vec4 place, vec4 period, uint key)
{
    vec4 within = fract(place);
    vec4 low = wrap(floor(place), period), high = wrap(floor(place) + 1.0, period);
    vec4 fade = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    float total = 0.0;
    for (float w = 0.0; w <= ceil(within.w); w++) {
        uint moment = chain(key, mix(low.w, high.w, w));
        for (float z = 0.0; z <= ceil(within.z); z++) {
            vec2 weights = mix(1.0 - fade.zw, fade.zw, vec2(z, w));
            uint layer = chain(moment, mix(low.z, high.z, z));
            total += weights.x * weights.y * square(layer, low, high, within - vec4(0, 0, z, w), fade.xy);
        }
    }
    return total;
}

float fractal(vec4 place, vec4 period, float octaves, float roughness, float seed, float channel)
{
    uint key = chain(chain(0u, seed), channel);
    float total = 0.0, power = 0.0, amplitude = 1.0;
    for (float i = 0.0; i < clamp(octaves, 1.0, 12.0); i++) {
        float weight = amplitude * min(max(octaves, 1.0) - i, 1.0);
        total += weight * gradient_noise(place, period, chain(key, i));
        power += weight * weight;
        amplitude *= roughness;
        // The shift keeps the octaves' zeros apart.
        place = 2.0 * place + vec4(0.37, 0.61, 0.0, 0.0);
        period *= 2.0;
    }
    return clamp(0.5 + 0.8 * total * inversesqrt(power), 0.0, 1.0);
}

// ---- Cells. `layers` is 0 in two dimensions and 1 in three.

// The way to the site of the cell that is `away` from this one, and a whole number that names it.
vec4 site(vec3 place, vec3 away, vec3 period, float jitter, uint key, float layers)
{
    vec3 cell = wrap(vec4(floor(place) + away, 0.0), vec4(period, 0.0)).xyz;
    key = chain(chain(chain(key, cell.z * layers), cell.y), cell.x);
    vec3 within = 0.5 + clamp(jitter, 0.0, 1.0) * (vec3(uvec3(key, key >> 10, key >> 20) & 1023u) / 1023.0 - 0.5);
    return vec4((away + within - fract(place)) * vec3(1.0, 1.0, layers), key >> 8);
}

vec4 nearest_site(vec3 place, vec3 period, float jitter, float seed, float layers)
{
    uint key = chain(0u, seed);
    vec4 nearest = vec4(9.0);
    for (float z = -layers; z <= layers; z++)
        for (float i = 0.0; i < 9.0; i++) {
            float row = floor((i + 0.5) / 3.0);
            vec4 other = site(place, vec3(i - 3.0 * row - 1.0, row - 1.0, z), period, jitter, key, layers);
            nearest = dot(other.xyz, other.xyz) < dot(nearest.xyz, nearest.xyz) ? other : nearest;
        }
    return nearest;
}

float nearest_border(vec3 place, vec3 period, float jitter, float seed, float layers, vec3 nearest)
{
    uint key = chain(0u, seed);
    vec3 home = floor(fract(place) + nearest);
    float least = 9.0;
    for (float z = -layers; z <= layers; z++)
        for (float y = -2.0 + layers; y <= 2.0 - layers; y++)
            for (float x = -2.0 + layers; x <= 2.0 - layers; x++) {
                vec3 other = site(place, home + vec3(x, y, z), period, jitter, key, layers).xyz;
                float gap = distance(other, nearest);
                least = gap > 1e-4 ? min(least, dot(other + nearest, other - nearest) / (2.0 * gap)) : least;
            }
    return least;
}
