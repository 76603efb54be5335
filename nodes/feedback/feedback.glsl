vec4 premultiplied(vec4 color)
{
    return sheen_premultiply(color);
}
