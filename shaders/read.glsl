vec4 sheen_read(sampler2D picture, vec2 uv)
{
    return texture(picture, uv);
}

vec3 sheen_read_opaque(sampler2D picture, vec2 uv)
{
    return texture(picture, uv).rgb;
}

vec3 sheen_read_cubemap(samplerCube cubemap, vec3 direction)
{
    return texture(cubemap, direction).rgb;
}

vec4 sheen_read_premultiplied(sampler2D picture, vec2 uv)
{
    return sheen_straighten(texture(picture, uv));
}

float sheen_read_mask(sampler2D picture, vec2 uv)
{
    return texture(picture, uv).r;
}

float sheen_read_depth(sampler2D picture, vec2 uv, float fov, float near, float far)
{
    float stored = texture(picture, uv).r;
    float metres = fov > 0.0 ? near * far / mix(far, near, stored) : mix(near, far, stored);
    return stored < 1.0 ? metres : far;
}
