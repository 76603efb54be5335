vec4 checker(vec2 uv, float scale, vec4 a, vec4 b)
{
    vec2 square = floor(uv * scale);
    return fract((square.x + square.y) * 0.5) < 0.25 ? a : b;
}
