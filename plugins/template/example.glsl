// Each parameter is filled from the node's input of that name.
vec4 tinted(vec4 source, vec4 tint)
{
    return vec4(sheen_luma(source.rgb) * tint.rgb, source.a);
}
