// The first level of the blurred backdrop. What is nearer than a depth gets no weight.
uniform vec4 sheen_values[1];

layout(location = 0) out vec4 color;
layout(location = 1) out float weight;

void main()
{
    vec2 uv = sheen_point_screen_uv();
    bool shows = sheen_backdrop_nearest(uv) > sheen_values[0].x;
    color = shows ? textureLod(sheen_backdrop_colors, uv, 0.0) : vec4(0.0);
    weight = shows ? 1.0 : 0.0;
}
