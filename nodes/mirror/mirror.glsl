vec4 own_share(vec4 color, float amount)
{
    return vec4(color.rgb, color.a * (1.0 - clamp(amount, 0.0, 1.0)));
}

vec4 reflected_share(vec4 tint, float amount)
{
    return vec4(tint.rgb, tint.a * clamp(amount, 0.0, 1.0));
}

vec2 rippled(vec2 screen_uv, vec2 offset)
{
    vec2 whole = screen_uv + offset;
    vec2 halved = screen_uv + offset / 2.0;
    return sheen_nested_view_covers(whole) ? whole : sheen_nested_view_covers(halved) ? halved : screen_uv;
}

vec4 look_sharp(vec2 place)
{
    return sheen_nested_view(place);
}

vec4 look_rough(vec2 place, float roughness, vec2 size)
{
    return sheen_nested_view_blurred(place, roughness * roughness / 4.0 * size.y);
}

vec4 both_shares(vec4 color, vec4 tint, float amount, vec4 seen)
{
    return sheen_straighten(sheen_premultiply(own_share(color, amount)) +
                            sheen_premultiply(reflected_share(tint, amount)) * sheen_premultiply(seen));
}
