// `mode` is over, add, multiply or screen.
vec4 blend(vec4 base, vec4 layer, int mode, float opacity)
{
    vec3 joined = mode == 0   ? layer.rgb
                  : mode == 1 ? base.rgb + layer.rgb
                  : mode == 2 ? base.rgb * layer.rgb
                              : base.rgb + layer.rgb - base.rgb * layer.rgb;
    vec4 below = sheen_premultiply(base);
    vec4 above = sheen_premultiply(vec4(mix(layer.rgb, joined, below.a), layer.a * opacity));
    return sheen_straighten(above + below * (1.0 - above.a));
}
