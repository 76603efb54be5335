/* The limits that docs/file-format.md promises. Input past one is refused, never cut short. */
#pragma once

enum {
    MAX_GRAPH_BYTES = 64 << 20,
    MAX_NODES = 20000,
    MAX_INSTANCES = 40000,
    MAX_NESTING = 100,
    MAX_SOCKETS = 256,
    MAX_EXPANDED_ROWS = 1000000,
    MAX_CHAIN = 2000,
    MAX_TRIANGLES = 50000000,
    MAX_SCENE_ITEMS = 100000,
    MAX_SCENE_TRANSFORMS = 1000000,
    MAX_LIGHTS = 64,
    MAX_KEYS = 100000,
    MAX_TABLE_ROWS = 100000,
    MAX_WINDOW_NESTING = 16,
    MAX_WINDOW_VIEWS = 1024,
    MAX_EXPRESSIONS = 1000000,
    MAX_SHADER_TEXTURES = 24,
    MAX_RUN_UP = 1000000,
};
