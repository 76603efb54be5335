layout(location = 0) out vec4 sheen_result;

void sheen_fields(out vec4 color, out vec4 through);

void main()
{
    vec4 color, through;
    sheen_fields(color, through);
    float largest = SHEEN_FULL_PRECISION != 0 ? 3e38 : SHEEN_LARGEST_HALF;
    sheen_result = SHEEN_EXACT != 0 ? color : sheen_finite(color, largest);
}
