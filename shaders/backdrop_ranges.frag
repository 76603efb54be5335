// The nearest and the farthest surface in each tile of the blurred backdrop's first level, as
// backdrop_seed.frag sees them. The sky, and what lies outside the view, do not count.
const float TILE_SIDE = 16.0; // as in core/gl/backdrop_blur.c

layout(binding = 0) uniform sampler2D depths;
layout(location = 0) uniform vec4 bounds;
layout(location = 1) uniform vec2 level_size;

layout(location = 0) out vec4 range;

void main()
{
    vec2 texel_size = 1.0 / level_size;
    vec2 first = floor(gl_FragCoord.xy) * TILE_SIDE + 0.5;
    range = vec4(1.0, 0.0, 0.0, 0.0);
    for (float y = 0.0; y < TILE_SIDE; y++) {
        for (float x = 0.0; x < TILE_SIDE; x++) {
            vec2 uv = (first + vec2(x, y)) * texel_size;
            vec4 four = textureGather(depths, clamp(uv, bounds.xy, bounds.zw));
            float depth = min(min(four.x, four.y), min(four.z, four.w));
            range.x = min(range.x, depth > 0.0 ? depth : 1.0);
            range.y = max(range.y, depth < 1.0 ? depth : 0.0);
        }
    }
}
