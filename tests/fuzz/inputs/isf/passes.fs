/*{
  "ISFVSN": "2",
  "INPUTS": [
    {"NAME": "inputImage", "TYPE": "image"},
    {"NAME": "gain", "LABEL": "Gain", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 2},
    {"NAME": "tint", "TYPE": "color", "DEFAULT": [1, 0.5, 0, 1]},
    {"NAME": "centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1]},
    {"NAME": "mode", "TYPE": "long", "VALUES": [0, 4], "LABELS": ["off", "on"], "DEFAULT": 4},
    {"NAME": "flip", "TYPE": "bool", "DEFAULT": true},
    {"NAME": "reset", "TYPE": "event"},
    {"NAME": "sound", "TYPE": "audioFFT"}
  ],
  "PASSES": [
    {"TARGET": "small", "WIDTH": "floor($WIDTH / max(4.0, $gain))", "HEIGHT": "-(1 - $HEIGHT) * 0.5"},
    {"TARGET": "trail", "PERSISTENT": true, "FLOAT": true},
    {}
  ]
}*/
#define SQUARE(x) pow(x, 2.0)
float wave = sin(TIME), unset;

void main()
{
    vec4 now = IMG_NORM_PIXEL(inputImage, isf_FragNormCoord) + IMG_THIS_PIXEL(trail) * gain;
    gl_FragColor = PASSINDEX == 0 ? now : IMG_PIXEL(small, gl_FragCoord.xy) * tint * SQUARE(wave);
}
