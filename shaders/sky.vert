// As screen.vert, with the way that the eye looks.
noperspective out vec3 sky_ray;

void main()
{
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
    sky_ray = sheen_clip_to_ray() * vec3(gl_Position.xy, 1.0);
}
