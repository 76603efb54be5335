// Where a view's shaders leave their colour: in its canvas, and with SHEEN_ENCODES in the frame too.

layout(location = 0, index = 0) out vec4 sheen_result;
#if SHEEN_ENCODES
layout(location = 1) out uint sheen_encoded;
#endif

void sheen_give(vec4 premultiplied)
{
    sheen_result = sheen_finite(premultiplied, SHEEN_LARGEST_HALF);
#if SHEEN_ENCODES
    sheen_encoded = sheen_encode(sheen_straighten(premultiplied));
#endif
}
