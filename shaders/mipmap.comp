// One mip level from the one before it: a bilinear read at each texel's centre, as drivers do it.
layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = SHEEN_UNIT_SCRATCH) uniform sampler2DArray larger;
layout(location = 0) uniform bool encodes;
layout(binding = 0) writeonly uniform image2DArray smaller;

void main()
{
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    vec2 size = vec2(imageSize(smaller).xy);
    vec4 color = textureLod(larger, vec3((vec2(texel.xy) + 0.5) / size, texel.z), 0.0);
    if (encodes)
        color.rgb = sheen_to_srgb(color.rgb);
    if (all(lessThan(vec2(texel.xy), size)))
        imageStore(smaller, texel, color);
}
