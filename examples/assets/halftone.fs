/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Prints a picture with dots of cyan, magenta, yellow and black ink.",
    "CATEGORIES": ["Halftone Effect"],
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "dots", "LABEL": "Dots from bottom to top", "TYPE": "float", "DEFAULT": 80, "MIN": 10, "MAX": 200},
        {"NAME": "paper", "LABEL": "The paper's colour", "TYPE": "color", "DEFAULT": [1.0, 0.97, 0.9, 1.0]}
    ]
}*/

vec4 inks_at(vec2 pixel)
{
    vec3 color = IMG_PIXEL(inputImage, pixel).rgb;
    float light = max(max(color.r, color.g), max(color.b, 0.001));
    return vec4(1.0 - color / light, (1.0 - light) * (1.0 - light));
}

// How much of this pixel one ink covers, with its grid of dots turned by that angle.
float cover(int ink, float degrees)
{
    float c = cos(radians(degrees)), s = sin(radians(degrees));
    mat2 turn = mat2(c, s, -s, c);
    float pitch = RENDERSIZE.y / dots;
    vec2 place = turn * gl_FragCoord.xy / pitch;
    float amount = inks_at(gl_FragCoord.xy)[ink];
    float radius = 0.66 * sqrt(max(amount, 0.0));
    return clamp((radius - length(fract(place) - 0.5)) * pitch + 0.5, 0.0, min(radius * pitch, 1.0));
}

void main()
{
    vec3 color = paper.rgb;
    color *= mix(vec3(1.0), vec3(0.0, 0.68, 0.94), cover(0, 15.0));
    color *= mix(vec3(1.0), vec3(0.93, 0.1, 0.55), cover(1, 75.0));
    color *= mix(vec3(1.0), vec3(1.0, 0.93, 0.05), cover(2, 0.0));
    color *= mix(vec3(1.0), vec3(0.12, 0.1, 0.14), cover(3, 45.0));
    gl_FragColor = vec4(color, IMG_THIS_PIXEL(inputImage).a);
}
