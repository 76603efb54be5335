float seed, weights[2];
void mainImage(out vec4 fragColor, in vec2 fragCoord)
{
    vec2 uv = fragCoord / iResolution.xy + iMouse.xy, drift;
    for (int i; i < 3; i++)
        fragColor += pow(texture(iChannel0, uv), vec4(3.0)) * pow(iTime, 2.0);
    fragColor.r += iChannelResolution[1].x + texelFetch(iChannel1, ivec2(iFrame), 0).r;
}
