// Where a view's shaders leave their colour: in its canvas, and with SHEEN_ENCODES in the frame too.

// Software stores halves far more slowly than the words that hold them. Only blending needs halves.
#if SHEEN_REPLACES && defined(SHEEN_SOFTWARE)
layout(location = 0) out uvec2 sheen_result;
#define SHEEN_AS_STORED(color) uvec2(packHalf2x16(color.rg), packHalf2x16(color.ba))
#else
layout(location = 0, index = 0) out vec4 sheen_result;
#define SHEEN_AS_STORED(color) color
#endif
#if SHEEN_ENCODES
layout(location = 1) out uint sheen_encoded;
#endif

void sheen_give(vec4 premultiplied)
{
    vec4 finite = sheen_finite(premultiplied, SHEEN_LARGEST_HALF);
    sheen_result = SHEEN_AS_STORED(finite);
#if SHEEN_ENCODES
    sheen_encoded = sheen_encode(sheen_straighten(premultiplied));
#endif
}
