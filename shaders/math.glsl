const float SHEEN_PI = 3.14159265358979;

float sheen_divide(float a, float b)
{
    return b == 0.0 ? 0.0 : a / b;
}

float sheen_modulo(float a, float b)
{
    return b == 0.0 ? 0.0 : a - b * floor(a / b);
}

float sheen_power(float base, float exponent)
{
    float size = base == 0.0 ? 0.0 : pow(abs(base), exponent);
    float parity = fract(exponent * 0.5);
    float sign_below_zero = parity == 0.0 ? 1.0 : parity == 0.5 ? -1.0 : 0.0;
    return exponent == 0.0 ? 1.0 : base < 0.0 ? size * sign_below_zero : size;
}

// Like normalize(), but a zero vector stays zero.
vec3 sheen_normalize(vec3 v)
{
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

// False where nothing that is computed can show, so that a long loop may stop at once. With several
// samples, software shades what is hidden too. Helpers beside a pixel that shows must still give it
// their derivatives.
bool sheen_may_show()
{
#ifdef SHEEN_IS_HELPER
    float shows = float(!SHEEN_IS_HELPER);
    shows += abs(dFdx(shows));
    return shows + abs(dFdy(shows)) > 0.0;
#else
    return true;
#endif
}
