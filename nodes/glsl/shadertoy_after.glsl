vec4 toy_main(vec2 toy_uv)
{
    vec4 toy_color = vec4(0.0);
    vec2 toy_pixel = toy_uv * toy_size;
    mainImage(toy_color, toy_pixel);
    return toy_shown(toy_color);
}
