// Where a view's shaders leave their colour: in its canvas, with SHEEN_ENCODES in the frame too, and
// with SHEEN_TO_MASK in the mask. The player says which of these are written (core/gl/drawing.c).

// Software stores halves far more slowly than the words that hold them. Only blending needs halves.
#if SHEEN_REPLACES && defined(SHEEN_SOFTWARE)
layout(location = 0) out uvec2 sheen_result;
#define SHEEN_AS_STORED(color) sheen_pack_halves(color)
#else
layout(location = 0, index = 0) out vec4 sheen_result;
#define SHEEN_AS_STORED(color) color
#endif
#if SHEEN_ENCODES
layout(location = 1) out uint sheen_encoded;
#endif
#if SHEEN_TO_MASK
layout(location = 2) out vec4 sheen_mask;
#endif

void sheen_give(vec4 premultiplied)
{
    vec4 finite = sheen_finite(premultiplied, SHEEN_LARGEST_HALF);
    sheen_result = SHEEN_AS_STORED(finite);
#if SHEEN_TO_MASK
    sheen_mask = finite;
#endif
#if SHEEN_ENCODES
    sheen_encoded = sheen_encode(sheen_straighten(premultiplied));
#endif
}
