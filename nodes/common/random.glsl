// Everything here comes from one integer hash, so it is the same on every driver.
// Loops whose count varies test at their end: in software, a `for` runs its body once more.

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
    return vec4(ivec4(keys >> 8 * axis & 255u)) * (1.0 / 127.5) - 1.0;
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
    vec2 corner = vec2(0.0), last = ceil(within.zw);
    do {
        vec2 weights = mix(1.0 - fade.zw, fade.zw, corner), cell = mix(low.zw, high.zw, corner);
        uint layer = chain(chain(key, cell.y), cell.x);
        total += weights.x * weights.y * square(layer, low, high, within - vec4(0, 0, corner), fade.xy);
        corner = corner.x < last.x ? vec2(1.0, corner.y) : vec2(0.0, corner.y + 1.0);
    } while (corner.y <= last.y);
    return total;
}

float fractal(vec4 place, vec4 period, float octaves, float roughness, float seed, float channel)
{
    uint key = chain(chain(0u, seed), channel);
    float total = 0.0, power = 0.0, amplitude = 1.0, i = 0.0;
    do {
        float weight = amplitude * min(max(octaves, 1.0) - i, 1.0);
        total += weight * gradient_noise(place, period, chain(key, i));
        power += weight * weight;
        amplitude *= roughness;
        // The shift keeps the octaves' zeros apart.
        place = 2.0 * place + vec4(0.37, 0.61, 0.0, 0.0);
        period *= 2.0;
    } while (++i < min(octaves, 12.0));
    return clamp(0.5 + 0.8 * total * inversesqrt(power), 0.0, 1.0);
}

// ---- Cells. `layers` is 0 in two dimensions and 1 in three.

// The way to the site of the cell that is `away` from this one, and a whole number that names it.
// `key` is that of its row.
vec4 site(vec3 place, vec3 away, vec3 period, float jitter, uint key, float layers)
{
    key = chain(key, wrap(floor(place.xxxx) + away.x, period.xxxx).x);
    ivec3 bits = ivec3(uvec3(key, key >> 10, key >> 20) & 1023u);
    vec3 within = 0.5 + clamp(jitter, 0.0, 1.0) * (vec3(bits) * (1.0 / 1023.0) - 0.5);
    return vec4((away + within - fract(place)) * vec3(1.0, 1.0, layers), int(key >> 8));
}

uint row_key(vec3 place, vec2 away, vec3 period, float seed, float layers)
{
    vec2 row = wrap(floor(place.yzyz) + away.xyxy, period.yzyz).xy;
    return chain(chain(chain(0u, seed), row.y * layers), row.x);
}

vec4 nearest_site(vec3 place, vec3 period, float jitter, float seed, float layers)
{
    vec4 nearest = vec4(9.0);
    vec2 row = vec2(-1.0, -layers);
    do {
        uint key = row_key(place, row, period, seed, layers);
        for (float x = -1.0; x <= 1.0; x++) {
            vec4 other = site(place, vec3(x, row), period, jitter, key, layers);
            nearest = dot(other.xyz, other.xyz) < dot(nearest.xyz, nearest.xyz) ? other : nearest;
        }
        row = row.x < 1.0 ? row + vec2(1.0, 0.0) : vec2(-1.0, row.y + 1.0);
    } while (row.y <= layers);
    return nearest;
}

float nearest_border(vec3 place, vec3 period, float jitter, float seed, float layers, vec3 nearest)
{
    vec3 home = floor(fract(place) + nearest);
    float least = 9.0, reach = 2.0 - layers;
    vec2 row = vec2(-reach, -layers);
    do {
        uint key = row_key(place, home.yz + row, period, seed, layers);
        for (float x = -reach; x <= reach; x++) {
            vec3 other = site(place, home + vec3(x, row), period, jitter, key, layers).xyz;
            float gap = distance(other, nearest);
            least = gap > 1e-4 ? min(least, dot(other + nearest, other - nearest) / (2.0 * gap)) : least;
        }
        row = row.x < reach ? row + vec2(1.0, 0.0) : vec2(-reach, row.y + 1.0);
    } while (row.y <= layers);
    return least;
}
