vec2 isf_FragNormCoord = gl_FragCoord.xy / isf_size;
vec4 isf_FragColor = vec4(0.0);
bool isf_is_discarded = false;

#define gl_FragColor isf_FragColor
