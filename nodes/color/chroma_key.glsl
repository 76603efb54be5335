// Divided by the brightness, so that shadows on the screen go with it.
vec3 chroma(vec3 color)
{
    vec3 root = sqrt(max(color, 0.0));
    return (root - (root.r + root.g + root.b) / 3.0) / max(max(root.r, root.g), max(root.b, 0.2));
}

float matte(vec4 color, vec3 key, float tolerance, float softness)
{
    return smoothstep(0.0, max(softness, 1e-6), distance(chroma(color.rgb), chroma(key)) - tolerance);
}

vec4 chroma_key(vec4 color, vec3 key, float tolerance, float softness, float spill)
{
    vec3 is_screen = step(max(key.gbr, key.brg) + 1e-6, key);
    vec3 excess = max(color.rgb - max(color.gbr, color.brg), 0.0);
    return vec4(color.rgb - spill * is_screen * excess, color.a * matte(color, key, tolerance, softness));
}
