/* A straight edge, and what a blur makes of it. */
#pragma once

#include "harness.h"

/* @edge is 0 up to the middle of the frame, and 1 from there. */
#define EDGE "u = split(value: @point) edge = math(op: 'step', a: @u.x, b: 0.4999)"

/* The share of a Gaussian that lies beyond a line this far from its centre. */
static inline double gaussian_beyond(double distance, double sigma)
{
    return 0.5 * erfc(distance / sigma / G_SQRT2);
}

/* Likewise of a disc. */
static inline double disc_beyond(double distance, double radius)
{
    double x = CLAMP(distance / radius, -1, 1);
    return (acos(x) - x * sqrt(1 - x * x)) / G_PI;
}
