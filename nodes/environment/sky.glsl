// Single scattering in closed form, with terms chosen by eye for the light that scatters again.
const vec3 AIR = vec3(0.045, 0.105, 0.26); // optical depths, straight up
const vec3 OZONE = vec3(0.016, 0.026, 0.002);

float air_mass(float height)
{
    height = max(height, 0.0);
    return 1.0 / (height + 0.04 * exp(-11.0 * height));
}

float dust(float haze)
{
    return 0.004 + 0.2 * haze * haze;
}

// The sun's colour after `share` of its way down through the air. It is gone 10 degrees after setting.
vec3 sunlight(vec3 sun, float haze, float share)
{
    return exp(-((AIR + dust(haze)) * share + OZONE) * air_mass(sun.y)) * smoothstep(-0.1736, 0.05, sun.y);
}

float forward_lobe(float cosine, float g)
{
    return (1.0 - g * g) / pow(1.0 + g * g - 2.0 * g * cosine, 1.5);
}

vec3 clear_sky(vec3 ray, vec3 sun, float haze)
{
    float cosine = dot(ray, sun);
    vec3 depth = AIR + dust(haze);
    vec3 scattered = (AIR * (0.8 + 0.3 * cosine * cosine) + dust(haze) * (0.6 + 0.4 * forward_lobe(cosine, 0.76))) / depth;
    // Light that comes from low down has crossed more air, and is redder.
    float share = mix(0.05, 0.45 + 0.2 * cosine, exp(-6.0 * max(ray.y, 0.0)));
    return scattered * (1.0 - exp(-depth * air_mass(ray.y) * 0.9)) * sunlight(sun, haze, share) + vec3(0.001, 0.002, 0.005);
}

// Where a ray meets the clouds, `shift` of the way towards the sun.
vec4 cloud_place(vec3 direction, vec3 sun, float shift)
{
    return vec4(1.3 * direction.xz / (max(direction.y, 0.0) + 0.14) + shift * sun.xz, 0.0, 0.0);
}

// `noise` is read at the cloud, and a little towards the sun.
vec3 add_clouds(vec3 light, vec3 ray, vec3 sun, float haze, float clouds, vec2 noise)
{
    float thickness = noise.x - mix(0.8, 0.15, clouds);
    float cover = smoothstep(0.0, 0.22, thickness) * smoothstep(0.0, 0.15, ray.y) * min(10.0 * clouds, 1.0);
    float lit = clamp(0.65 + 3.0 * (noise.x - noise.y), 0.1, 1.2) * exp(-2.5 * max(thickness, 0.0));
    vec3 shade = mix(clear_sky(vec3(0, 1, 0), sun, haze), 0.3 * sunlight(sun, haze, 0.08), 0.6);
    vec3 direct = sunlight(sun, haze, 0.45) * (1.0 + 0.25 * forward_lobe(dot(ray, sun), 0.6));
    return mix(light, shade + lit * direct, cover);
}

vec3 sky(vec3 direction, vec3 sun, float haze, float clouds, vec2 noise, vec3 ground, float exposure)
{
    const float SUN_RADIUS = radians(0.8);
    haze = clamp(haze, 0.0, 1.0);
    vec3 above = normalize(vec3(direction.x, max(direction.y, 1e-4), direction.z));
    vec3 air = clear_sky(above, sun, haze);
    float disc = 1.0 - smoothstep(0.7, 1.3, distance(direction, sun) / SUN_RADIUS);
    vec3 light = add_clouds(air, above, sun, haze, clamp(clouds, 0.0, 1.0), noise);
    float veil = 1.0 - smoothstep(0.0, 0.3, noise.x - mix(0.8, 0.15, clouds)) * min(10.0 * clouds, 1.0);
    light += 200.0 * disc * veil * sunlight(sun, haze, 1.0);

    vec3 lit_ground = ground * (2.0 * clear_sky(vec3(0, 1, 0), sun, haze) + max(sun.y, 0.0) * sunlight(sun, haze, 1.0));
    vec3 below = mix(lit_ground, air, exp(min(direction.y, 0.0) * mix(90.0, 12.0, haze)));
    return exp2(exposure) * mix(below, light, smoothstep(-0.004, 0.004, direction.y));
}
