vec4 where_facing(vec4 color, float least, float layer_facing)
{
    return vec4(color.rgb, layer_facing >= least ? color.a : 0.0);
}
