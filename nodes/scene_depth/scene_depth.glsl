float gap(vec2 screen_uv, vec2 offset)
{
    vec2 there = screen_uv + offset;
    return sheen_backdrop_gap(sheen_backdrop_is_behind(there) ? there : screen_uv);
}

float thickness(float behind, vec3 view)
{
    return behind / max(-dot(view, normalize(sheen_view_axis)), 1e-3);
}

vec3 position_behind(float through, vec3 position, vec3 view)
{
    return position - view * through;
}

float contact(float through, float width)
{
    return 1.0 - smoothstep(0.0, max(width, 1e-6), through);
}
