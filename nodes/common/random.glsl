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

// Each byte of a corner's key is its slope along one axis, from 0 to 255. The mask leaves a byte
// where it is, and these scale it down again.
const vec4 PER_BYTE = 1.0 / (127.5 * vec4(1.0, 256.0, 65536.0, 1.0));

// One square of the lattice, seen from `within` away from its first corner.
float square(uint key, vec4 low, vec4 high, vec4 within, vec2 fade)
{
    uvec4 rows = scramble(key + uvec4(ivec4(low.yy, high.yy)));
    ivec4 keys = ivec4(scramble(rows + uvec4(ivec4(low.x, high.x, low.x, high.x))));
    vec4 corners = vec4(keys & 0xff) * ((within.x - vec4(0, 1, 0, 1)) * PER_BYTE.x) +
                   vec4(keys & 0xff00) * ((within.y - vec4(0, 0, 1, 1)) * PER_BYTE.y) +
                   vec4(keys & 0xff0000) * (within.z * PER_BYTE.z) +
                   vec4(ivec4(uvec4(keys) >> 24)) * (within.w * PER_BYTE.w);
    vec2 sides = corners.xz + (corners.yw - corners.xz) * fade.x;
    return sides.x + (sides.y - sides.x) * fade.y;
}

// The cell that a place is in. `keys` are those of its two sides in time.
struct noise_cell {
    vec4 low, high, within, fade;
    uvec2 keys;
};

// Its near or far side along z.
float side(noise_cell cell, float z, bool moves)
{
    float layer = z > 0.0 ? cell.high.z : cell.low.z;
    vec4 within = cell.within - vec4(0.0, 0.0, z, 0.0);
    float now = square(chain(cell.keys.x, layer), cell.low, cell.high, within, cell.fade.xy);
    if (!moves)
        return now;
    within.w -= 1.0;
    float next = square(chain(cell.keys.y, layer), cell.low, cell.high, within, cell.fade.xy);
    return now + (next - now) * cell.fade.w;
}

// In four dimensions. The flags are constants, so what they rule out costs nothing: w is whole unless
// it moves, and a flat pattern, whose z is mostly whole, then skips the far side.
float gradient_noise(vec4 place, vec4 period, uint key, bool is_solid, bool moves)
{
    vec4 within = vec4(fract(place.xyz), moves ? fract(place.w) : 0.0);
    noise_cell cell = noise_cell(wrap(floor(place), period), wrap(floor(place) + 1.0, period), within,
                                 within * within * within * (within * (within * 6.0 - 15.0) + 10.0),
                                 uvec2(0));
    cell.keys = uvec2(chain(key, cell.low.w), chain(key, cell.high.w));
    // Slopes run from -1, not 0. Over all the corners, that difference comes to this.
    float total = dot(cell.fade - within, vec4(1.0)), z = 0.0;
    if (is_solid)
        return total + mix(side(cell, 0.0, moves), side(cell, 1.0, moves), cell.fade.z);
    do {
        total += (z > 0.0 ? cell.fade.z : 1.0 - cell.fade.z) * side(cell, z, moves);
    } while (++z <= ceil(within.z));
    return total;
}

float fractal(vec4 place, vec4 period, float octaves, float roughness, float seed, float channel,
              bool is_solid, bool moves, bool tiles)
{
    // Each octave scales this, so that its zeros fold away.
    period = vec4(tiles ? period.xyz : vec3(0.0), moves ? period.w : 0.0);
    uint key = chain(chain(0u, seed), channel);
    float total = 0.0, power = 0.0, amplitude = 1.0, scale = 1.0, i = 0.0;
    float count = sheen_may_show() ? min(octaves, 12.0) : 0.0;
    do {
        float weight = amplitude * min(max(octaves, 1.0) - i, 1.0);
        // The shift keeps the octaves' zeros apart.
        vec4 there = place * scale + vec4(0.37, 0.61, 0.0, 0.0) * (scale - 1.0);
        total += weight * gradient_noise(there, period * scale, chain(key, i), is_solid, moves);
        power += weight * weight;
        amplitude *= roughness;
        scale *= 2.0;
    } while (++i < count);
    return clamp(0.5 + 0.8 * total * inversesqrt(power), 0.0, 1.0);
}

// ---- Cells. `layers` is 0 in two dimensions and 1 in three.

// The way to the site of the cell that is `away` from this one, and a whole number that names it.
// `key` is that of its row.
vec4 site(vec3 place, vec3 away, vec3 period, float jitter, uint key, float layers)
{
    key = chain(key, wrap(floor(place.xxxx) + away.x, period.xxxx).x);
    // Ten bits for each axis. The mask leaves them where they are, and the scale brings them down.
    vec3 bits = vec3(int(key) & ivec3(1023, 1023 << 10, 1023 << 20));
    float stray = clamp(jitter, 0.0, 1.0);
    vec3 scale = stray * (1.0 / (1023.0 * vec3(1, 1 << 10, 1 << 20)));
    vec3 corner = away + (0.5 - 0.5 * stray - fract(place));
    return vec4((corner + bits * scale) * vec3(1.0, 1.0, layers), int(key >> 8));
}

uint row_key(vec3 place, vec2 away, vec3 period, float seed, float layers)
{
    vec2 row = wrap(floor(place.yzyz) + away.xyxy, period.yzyz).xy;
    return chain(chain(chain(0u, seed), row.y * layers), row.x);
}

// A whole layer to a turn, so that software can overlap the hashes of its rows.
vec4 nearest_site(vec3 place, vec3 period, float jitter, float seed, float layers)
{
    vec4 nearest = vec4(9.0);
    float least = 99.0, z = -layers, last = sheen_may_show() ? layers : z;
    do {
        for (float y = -1.0; y <= 1.0; y++) {
            uint key = row_key(place, vec2(y, z), period, seed, layers);
            for (float x = -1.0; x <= 1.0; x++) {
                vec4 other = site(place, vec3(x, y, z), period, jitter, key, layers);
                float squared = dot(other.xyz, other.xyz);
                nearest = squared < least ? other : nearest;
                least = squared < least ? squared : least;
            }
        }
    } while (++z <= last);
    return nearest;
}

// Borders are compared by the signed square of twice their distance, which takes no root.
float nearest_border(vec3 place, vec3 period, float jitter, float seed, float layers, vec3 nearest)
{
    vec3 home = floor(fract(place) + nearest);
    float least = 324.0, reach = 2.0 - layers, last = sheen_may_show() ? layers : -9.0;
    vec2 row = vec2(-reach, -layers);
    do {
        uint key = row_key(place, home.yz + row, period, seed, layers);
        for (float x = -reach; x <= reach; x++) {
            vec3 other = site(place, home + vec3(x, row), period, jitter, key, layers).xyz;
            vec3 apart = other - nearest;
            float gap = dot(apart, apart), along = dot(other + nearest, apart);
            least = gap > 1e-8 ? min(least, along * abs(along) / gap) : least;
        }
        row = row.x < reach ? row + vec2(1.0, 0.0) : vec2(-reach, row.y + 1.0);
    } while (row.y <= last);
    return 0.5 * sign(least) * sqrt(abs(least));
}
