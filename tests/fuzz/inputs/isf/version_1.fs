/*{
  "PERSISTENT_BUFFERS": ["kept"],
  "PASSES": [{"TARGET": "kept", "WIDTH": 16}]
}*/
#if __VERSION__ <= 120
varying vec2 left;
#endif
void main() { gl_FragColor = IMG_NORM_PIXEL(kept, vv_FragNormCoord) / RENDERSIZE.x; }
