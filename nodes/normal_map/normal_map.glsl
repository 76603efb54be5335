vec3 decode(vec3 stored, float strength, bool flip_y)
{
    return (2.0 * stored - 1.0) * vec3(strength, flip_y ? -strength : strength, 1.0);
}

vec3 bend(vec3 tilt, vec3 tangent, vec3 bitangent, vec3 normal)
{
    return sheen_normalize(mat3(tangent, bitangent, normal) * tilt);
}
