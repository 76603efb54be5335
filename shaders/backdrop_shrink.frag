// The next level of the blurred backdrop, by a 1 3 3 1 kernel in four bilinear taps.
layout(location = 0) out vec4 color;
layout(location = 1) out vec2 alphas;

void main()
{
    color = vec4(0.0);
    alphas = vec2(0.0);
    for (int corner = 0; corner < 4; corner++) {
        vec2 reach = vec2(corner & 1, corner >> 1) * 0.75 - 0.375;
        vec2 uv = (sheen_point_texel() + reach) * sheen_target.xy;
        color += 0.25 * textureLod(sheen_blurred_colors, uv, 0.0);
        alphas += 0.25 * textureLod(sheen_blurred_alphas, uv, 0.0).rg;
    }
}
