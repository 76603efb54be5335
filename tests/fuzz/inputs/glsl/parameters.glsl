#define TWICE(x) (2.0 * (x))
#ifdef TWICE
struct ray { vec3 from, to; };
#endif
const float gain = 0.5;
float half_of(float x) { return x * gain; }

vec4 bands(in vec4 color, vec2 uv, const float count /* = 8 */, vec3 tint /* = 1, 0.5, 0 */,
           highp int steps, bool flips, // = true
           sampler2D picture)
{
    return vec4(color.rgb * step(0.5, fract(uv.y * TWICE(count))), half_of(color.a));
}
