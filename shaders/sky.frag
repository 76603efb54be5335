// Fills what no object covers.
noperspective in vec3 sky_ray;

vec3 sheen_point_direction()
{
    return sky_ray;
}

void sheen_fields(out vec4 color, out vec4 through);

void main()
{
    vec4 color = sheen_premultiply(sheen_background), through;
#if SHEEN_HAS_SKY
    sheen_fields(color, through);
#endif
#if SHEEN_NESTED
    color = color * (1.0 - sheen_veil.a) + sheen_veil;
#endif
    sheen_give(color);
}
