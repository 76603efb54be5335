vec3 reflected(vec3 view, vec3 normal)
{
    return reflect(-view, normal);
}
