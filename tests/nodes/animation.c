/* Time, keys and easing. */
#include "pixels.h"

#define KEYED(keys) "v = value(value: {keys: " keys "})"
#define RAMP "[[1, 0.2], [3, 0.6]]"

void add_tests(void)
{
    const sighting rows[] = {
        {"seconds", "t = time()", {CENTRE(GREY(0.3))}, 0.3},
        {"frame",
         "fps: 24, v = math(op: 'divide', a: @clock.frame, b: 100)",
         {CENTRE(GREY(0.48))},
         2},
        {"held before", KEYED(RAMP), {CENTRE(GREY(0.2))}, -5},
        {"held after", KEYED(RAMP), {CENTRE(GREY(0.6))}, 100},
        {"linear", KEYED(RAMP), {CENTRE(GREY(0.3))}, 1.5},
        {"smooth", KEYED(RAMP ", ease: 'smooth'"), {CENTRE(GREY(0.2 + 0.4 * 0.15625))}, 1.5},
        {"step holds", KEYED(RAMP ", ease: 'step'"), {CENTRE(GREY(0.2))}, 2.99},
        {"step jumps on the frame of its key",
         KEYED("[[0, 0], [0.7, 1]], ease: 'step'"),
         {CENTRE(WHITE)},
         21.0 / 30},
        {"loop", KEYED(RAMP ", loop: true"), {CENTRE(GREY(0.3))}, 7.5},
        {"loop before the first key", KEYED(RAMP ", loop: true"), {CENTRE(GREY(0.5))}, 0.5},
        {"ping-pong runs back", KEYED(RAMP ", ping_pong: true"), {CENTRE(GREY(0.5))}, 3.5},
        {"ping-pong runs on", KEYED(RAMP ", ping_pong: true"), {CENTRE(GREY(0.3))}, 5.5},
        {"one key loops", KEYED("[[2, 0.4]], loop: true"), {CENTRE(GREY(0.4))}, 3},
        {"a looped step jumps on its frame",
         KEYED("[[0, 0], [0.1, 1], [1, 1]], ease: 'step', loop: true"),
         {CENTRE(WHITE)},
         63.0 / 30},
        {"any order", KEYED("[[4, 0], [0, 0], [2, 1]]"), {CENTRE(GREY(0.25))}, 3.5},
        {"one key", KEYED("[[2, 0.4]]"), {CENTRE(GREY(0.4))}},
        {"colours in linear light",
         KEYED("[[0, '#f00'], [1, '#00ff0000']]"),
         {CENTRE(RGBA(0.75, 0.25, 0, 0.75))},
         0.25},
        {"keys move an object",
         "ball = object(position: {keys: [[0, [-1, 0, 0]], [2, [3, 0, 0]]]})"
         "view = render(scene: @ball, camera: @front)",
         {AT(1, 0, WHITE), AT(-1, 0, BLACK)},
         1},
        {"arithmetic drives a per-frame input",
         "half = math(op: 'multiply', a: @clock, b: 0.5)"
         "place = combine(y: @half)"
         "ball = object(position: @place)"
         "view = render(scene: @ball, camera: @front)",
         {AT(0, 1.5, WHITE), CENTRE(BLACK)},
         3},
    };
    ADD_ROWS(shows, rows);
    const refusal refusals[] = {
        {"easing", KEYED(RAMP ", easing: 'smooth'"), {"easing", "\"ease\"?"}},
        {"repeat", KEYED(RAMP ", repeat: true"), {"repeat", "\"loop\"?"}},
        {"a slip", KEYED(RAMP ", pingpong: true"), {"\"ping_pong\"?"}},
        {"loop in quotes", KEYED(RAMP ", loop: 'true'"), {"loop", "true or false"}},
        {"port", "t = time() v = value(value: {from: 't', port: 'frame'})", {"ID.PORT"}},
    };
    ADD_ROWS(refuses, refusals);
}
