#define HW_PERFORMANCE 1

vec3 iResolution = vec3(toy_size, 1.0);
float iTime = toy_seconds;
float iTimeDelta = 1.0 / toy_rate;
float iFrameRate = toy_rate;
int iFrame = int(toy_frame);
vec4 iMouse = vec4(toy_mouse * toy_size, -toy_mouse * toy_size);
vec4 iDate = vec4(2000.0, 0.0, 1.0, toy_seconds);
float iSampleRate = 44100.0;
float iChannelTime[4] = float[4](toy_seconds, toy_seconds, toy_seconds, toy_seconds);
vec3 iChannelResolution[4] = vec3[4](vec3(vec2(iChannel0_size), 1.0), vec3(vec2(iChannel1_size), 1.0),
                                     vec3(vec2(iChannel2_size), 1.0), vec3(vec2(iChannel3_size), 1.0));

// What a display shows of a colour. It comes first, out of reach of the shader's macros and names.
vec4 toy_shown(vec4 toy_color)
{
    return vec4(sheen_from_srgb(max(sheen_finite(toy_color, 1.0).rgb, 0.0)), 1.0);
}
