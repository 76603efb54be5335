// Over the texels within `reach` of this one. All lengths are in pixels: those texels are `side`
// wide, and the last two of `layout_of_pass` are the size of this one.
vec4 greatest(sampler2D texels, float side, vec2 texel, vec4 layout_of_pass, float reach)
{
    vec2 size = textureSize(texels, 0), to_uv = 1.0 / size;
    vec2 first = max(floor(((texel - 0.5) * layout_of_pass.zw - reach) / side), 0.0) + 0.5;
    vec2 end = min(ceil(((texel + 0.5) * layout_of_pass.zw + reach) / side), size), at = first;
    vec4 most = vec4(-SHEEN_LARGEST_HALF);
    do {
        for (int i = 0; i < 4; i++)
            most = max(most, textureLod(texels, vec2(at.x++, at.y) * to_uv, 0.0));
        at = at.x < end.x ? at : vec2(first.x, at.y + 1.0);
    } while (at.y < end.y);
    return most;
}
