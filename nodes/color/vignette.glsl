vec4 vignette(vec4 color, float amount, vec2 uv)
{
    vec2 place = 2.0 * uv - 1.0;
    return vec4(color.rgb * (1.0 - amount * dot(place, place) / 2.0), color.a);
}
