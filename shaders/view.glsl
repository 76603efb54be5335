// The view being drawn. The layout is view_uniforms in core/scene/view.h.
uniform vec4 sheen_view[15];

mat4 sheen_world_to_clip()
{
    return mat4(sheen_view[0], sheen_view[1], sheen_view[2], sheen_view[3]);
}

// Takes (x, y, 1) in clip space to the world direction of that pixel's ray.
mat3 sheen_clip_to_ray()
{
    return mat3(sheen_view[4].xyz, sheen_view[5].xyz, sheen_view[6].xyz);
}

// The way that the eye looks.
#define sheen_view_axis sheen_view[6].xyz

// The eye's position, or with w = 0 the direction to an orthographic one.
#define sheen_eye sheen_view[7]
#define sheen_eye_position sheen_view[8].xyz
#define sheen_clip_plane sheen_view[9]
#define sheen_background sheen_view[10]
// What a window lays over the sky or the background, premultiplied.
#define sheen_veil sheen_view[11]
#define sheen_backdrop_bounds sheen_view[12]
#define sheen_clip_slack sheen_view[13].y
#define sheen_nested_bounds sheen_view[14]

// The target: 1 / its size, then the cubemap face and the mip level being drawn.
uniform vec4 sheen_target;

// How many of the view's pixels one pixel of the graph's size covers.
#define sheen_pixel_scale sheen_view[13].x

// From a depth as it is stored to metres along the view axis.
float sheen_view_depth(float stored)
{
    vec2 terms = sheen_view[13].zw;
    float clip = stored * 2.0 - 1.0;
    return sheen_eye.w > 0.0 ? terms.y / (clip + terms.x) : (terms.y - clip) / terms.x;
}
