vec2 displaced(vec2 screen_uv, vec2 offset, bool reject_foreground)
{
    vec2 there = screen_uv + offset;
    bool shows = reject_foreground ? sheen_backdrop_is_behind(there) : sheen_backdrop_covers(there);
    return shows ? there : screen_uv;
}

vec4 grab(vec2 place)
{
    return sheen_backdrop(place);
}

vec4 grab_blurred(vec2 place, float blur)
{
    return sheen_backdrop_blurred(place, blur);
}

vec4 grab_blurred_behind(vec2 place, float blur)
{
    return sheen_backdrop_blurred_behind(place, blur);
}
