// What both stages have. It calls only built-in functions whose names a shader is unlikely to take.

vec2 RENDERSIZE = isf_size;
int PASSINDEX = int(isf_pass);
float TIME = isf_clock.x;
int FRAMEINDEX = int(isf_clock.y);
float TIMEDELTA = FRAMEINDEX > 0 ? 1.0 / isf_clock.z : 0.0;
vec4 DATE = vec4(2000.0, 1.0, 1.0, isf_clock.x);

vec2 IMG_SIZE(sampler2D isf_image)
{
    return vec2(textureSize(isf_image, 0));
}

vec4 IMG_NORM_PIXEL(sampler2D isf_image, vec2 isf_at)
{
    return textureLod(isf_image, isf_at, 0.0);
}

vec4 IMG_PIXEL(sampler2D isf_image, vec2 isf_at)
{
    return IMG_NORM_PIXEL(isf_image, isf_at / IMG_SIZE(isf_image));
}

vec4 IMG_THIS_NORM_PIXEL(sampler2D isf_image)
{
    return IMG_NORM_PIXEL(isf_image, isf_FragNormCoord);
}

vec4 IMG_THIS_PIXEL(sampler2D isf_image)
{
    return IMG_THIS_NORM_PIXEL(isf_image);
}

#define vv_FragNormCoord isf_FragNormCoord
#define texture2D texture
#define texture2DRect IMG_PIXEL

// These were free for use as names in the GLSL that ISF began with.
#define active isf_active
#define common isf_common
#define filter isf_filter
#define flat isf_flat
#define partition isf_partition
#define patch isf_patch
#define precise isf_precise
#define resource isf_resource
#define sample isf_sample
#define smooth isf_smooth
