vec2 nonzero(vec2 divisor)
{
    return mix(divisor, vec2(1e-9), equal(divisor, vec2(0.0)));
}

// `fit` is stretch, fit or fill.
vec2 source_uv(vec2 uv, vec2 offset, float rotation, vec2 scale, vec2 pivot, int fit, float stretch, vec2 shape)
{
    float c = cos(radians(rotation)), s = sin(radians(rotation));
    vec2 turned = mat2(c, -s, s, c) * ((uv - offset - pivot) * vec2(stretch, 1.0));
    vec2 placed = pivot + turned / nonzero(vec2(stretch, 1.0) * scale);
    vec2 sides = nonzero(shape * vec2(1.0, stretch));
    float wider = sides.x / sides.y;
    vec2 extent = fit == 0 ? vec2(1.0) : vec2(wider, 1.0) / (fit == 1 ? max(wider, 1.0) : min(wider, 1.0));
    return 0.5 + (placed - 0.5) / extent;
}

vec4 clear_border(vec4 color, vec2 place)
{
#if SHEEN_VERTEX_STAGE
    vec2 pixel = vec2(1e-9);
#else
    vec2 pixel = max(sqrt(dFdx(place) * dFdx(place) + dFdy(place) * dFdy(place)), 1e-9);
#endif
    vec2 cover = clamp((min(place + 0.5 * pixel, 1.0) - max(place - 0.5 * pixel, 0.0)) / pixel, 0.0, 1.0);
    return vec4(color.rgb, color.a * cover.x * cover.y);
}
