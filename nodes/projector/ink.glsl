// A lobed blot with a droplet thrown off in each of nine directions.
vec4 splash(vec2 uv)
{
    const float SECTOR = 2.0 * SHEEN_PI / 9.0;
    vec2 place = uv * 2.0 - 1.0;
    float turn = atan(place.y, place.x + 1e-9);
    float lobes = pow(0.5 + 0.5 * cos(9.0 * turn), 2.0) * (0.16 + 0.1 * sin(2.0 * turn + 1.0));
    float outside = length(place) - (0.5 + 0.05 * sin(3.0 * turn) + lobes);

    float nearest = round(turn / SECTOR) * SECTOR;
    vec2 droplet = vec2(cos(nearest), sin(nearest)) * (0.84 + 0.06 * sin(2.0 * nearest + 1.0));
    outside = min(outside, distance(place, droplet) - (0.045 + 0.035 * sin(4.0 * nearest + 2.0)));

    float pixel = max(length(fwidth(place)), 1e-6);
    return vec4(1.0, 1.0, 1.0, clamp(0.5 - outside / pixel, 0.0, 1.0));
}
