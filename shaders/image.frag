layout(location = 0) out vec4 sheen_result;

void sheen_fields(out vec4 color, out vec4 through);

void main()
{
    vec4 color, through;
    sheen_fields(color, through);
    sheen_result = sheen_finite(color, SHEEN_FULL_PRECISION != 0 ? 3e38 : SHEEN_LARGEST_HALF);
}
