/* Pieces of sketches that many scenes are made of. */
#pragma once

#define FROM_FRONT(items) "view = render(scene: [" items "], camera: @front)"
#define FROM_ABOVE(items) "view = render(scene: [" items "], camera: @above)"
/* Fills @above's view. */
#define FLOOR(color) "floor = object(mesh: @plane, scale: 8, color: " color ")"
/* In a transform, turns a plane to face @front, with u to the right and v up. */
#define UPRIGHT "mesh: @plane, rotation: [90, 0, 0]"
