// Interpolates what vertex.glsl stored. Both of the quad's triangles have corners 1 and 2; the third
// is 0 or 3. The weights are those of 1 and 2.

int isf_third = isf_FragNormCoord.x + isf_FragNormCoord.y <= 1.0 ? 0 : 3;
vec2 isf_weights = isf_third == 0 ? isf_FragNormCoord : 1.0 - isf_FragNormCoord.yx;
int isf_column = 1;

vec4 isf_stored(int isf_at, int isf_corner)
{
    return texelFetch(isf_corners, ivec2(isf_at, isf_corner), 0);
}

vec4 isf_interpolated(int isf_at)
{
    vec4 isf_base = isf_stored(isf_at, isf_third);
    return isf_base + isf_weights.x * (isf_stored(isf_at, 1) - isf_base) +
           isf_weights.y * (isf_stored(isf_at, 2) - isf_base);
}

// Solved in clip space, so that perspective comes out right and nothing behind the eye shows.
bool isf_hits(int isf_corner, vec2 isf_pixel)
{
    mat3 isf_triangle = mat3(isf_stored(0, 1).xyw, isf_stored(0, 2).xyw, isf_stored(0, isf_corner).xyw);
    vec3 isf_parts = inverse(isf_triangle) * vec3(isf_pixel, 1.0);
    float isf_sum = isf_parts.x + isf_parts.y + isf_parts.z;
    isf_parts /= isf_sum;
    isf_third = isf_corner;
    isf_weights = isf_parts.xy;
    isf_FragNormCoord = isf_corner == 0 ? isf_weights : 1.0 - isf_weights.yx;
    return isf_sum > 0.0 && isf_parts.x >= 0.0 && isf_parts.y >= 0.0 && isf_parts.z >= -1e-5;
}

bool isf_find_triangle()
{
    vec2 isf_pixel = isf_FragNormCoord * 2.0 - 1.0;
    return isf_hits(3, isf_pixel) || isf_hits(0, isf_pixel);
}

void isf_take(out vec4 isf_v) { isf_v = isf_interpolated(isf_column++); }
void isf_take(out float isf_v) { isf_v = isf_interpolated(isf_column++).x; }
void isf_take(out int isf_v) { isf_v = int(isf_stored(isf_column++, 2).x); }
void isf_take(out vec2 isf_v) { isf_v = isf_interpolated(isf_column++).xy; }
void isf_take(out vec3 isf_v) { isf_v = isf_interpolated(isf_column++).xyz; }
void isf_take(out mat2 isf_v) { isf_take(isf_v[0]); isf_take(isf_v[1]); }
void isf_take(out mat3 isf_v) { isf_take(isf_v[0]); isf_take(isf_v[1]); isf_take(isf_v[2]); }
void isf_take(out mat4 isf_v) { for (int isf_i = 0; isf_i < 4; isf_i++) isf_take(isf_v[isf_i]); }
