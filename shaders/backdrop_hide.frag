// Drawn with the blurring object's own mesh: takes the weight from whatever hides it.
layout(location = 0) out vec4 color;
layout(location = 1) out vec2 alphas;

void main()
{
    if (sheen_backdrop_is_behind(sheen_point_screen_uv()))
        discard;
    color = vec4(0.0);
    alphas = vec2(0.0);
}
