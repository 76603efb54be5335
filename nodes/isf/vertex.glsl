// Each row of texels is a corner of the quad, and each column one of the vectors that it gives.

vec2 isf_FragNormCoord = vec2(int(gl_FragCoord.y) % 2, int(gl_FragCoord.y) / 2);
vec4 isf_Vertex = vec4(isf_FragNormCoord * 2.0 - 1.0, 0.0, 1.0);
vec4 isf_Position = isf_Vertex;
vec4 isf_given = vec4(0.0);
int isf_column = 0;

#define gl_Position isf_Position
#define ftransform() isf_Vertex
#define vv_vertShaderInit isf_vertShaderInit

void isf_vertShaderInit()
{
    isf_Position = isf_Vertex;
}

void isf_give(vec4 isf_v)
{
    if (isf_column++ == int(gl_FragCoord.x))
        isf_given = isf_v;
}

void isf_give(float isf_v) { isf_give(vec4(isf_v)); }
void isf_give(int isf_v) { isf_give(vec4(isf_v)); }
void isf_give(vec2 isf_v) { isf_give(isf_v.xyyy); }
void isf_give(vec3 isf_v) { isf_give(isf_v.xyzz); }
void isf_give(mat2 isf_v) { isf_give(isf_v[0]); isf_give(isf_v[1]); }
void isf_give(mat3 isf_v) { isf_give(isf_v[0]); isf_give(isf_v[1]); isf_give(isf_v[2]); }
void isf_give(mat4 isf_v) { for (int isf_i = 0; isf_i < 4; isf_i++) isf_give(isf_v[isf_i]); }
