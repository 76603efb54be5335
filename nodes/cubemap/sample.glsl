vec3 look(samplerCube cubemap, vec3 direction)
{
    return texture(cubemap, direction == vec3(0.0) ? vec3(0.0, 0.0, -1.0) : direction).rgb;
}
