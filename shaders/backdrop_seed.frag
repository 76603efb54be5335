// The first level of the blurred backdrop. What is nearer than a depth gets no weight.
uniform vec4 sheen_values[1];

layout(location = 0) out vec4 color;
layout(location = 1) out vec2 alphas;

void main()
{
    vec2 uv = sheen_point_screen_uv();
    bool shows = sheen_backdrop_nearest(uv) > sheen_values[0].x;
    vec4 seen = textureLod(sheen_backdrop_colors, uv, 0.0);
    color = shows ? vec4(seen.rgb, 1.0) : vec4(0.0);
    // Blending halves can leave an opaque pixel a step short of 1.
    alphas = shows ? vec2(seen.a, seen.a < 0.999) : vec2(0.0);
}
