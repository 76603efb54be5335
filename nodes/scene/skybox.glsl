vec3 sky(samplerCube cubemap, vec3 direction)
{
    return texture(cubemap, direction).rgb;
}
