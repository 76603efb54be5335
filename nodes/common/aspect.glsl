// Only a pixel is at no distance from the eye. Its picture need not have the frame's size.
float aspect_at(vec2 texel, vec2 screen_uv, float eye_distance)
{
    vec2 size = round(texel / screen_uv);
    return eye_distance == 0.0 ? size.x / size.y : 1.0;
}
