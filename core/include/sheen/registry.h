/* The node types, and the modules that they come from. */
#ifndef SHEEN_REGISTRY_H
#define SHEEN_REGISTRY_H

#include <sheen/plugin.h>
#include <sheen/report.h>

/* Any number of threads may read one while none loads into it; to reload, give the others copies.
 * A module stays in memory for as long as a registry or a plan holds it. */
typedef struct sheen_registry sheen_registry;

typedef struct sheen_node_type {
    sheen_node_desc desc;
    size_t input_count, output_count;
    const char *plugin; /* the module's path */
    uint64_t revision;  /* tells the builds of that module apart */
} sheen_node_type;

SHEEN_API sheen_registry *sheen_registry_new(void);
/* Cheap: it shares the modules and types. Later loads into either leave the other as it is. */
SHEEN_API sheen_registry *sheen_registry_copy(const sheen_registry *registry);
SHEEN_API void sheen_registry_free(sheen_registry *registry);

/* Loads one module. A module that cannot be used, or a type that is taken, is a warning. */
SHEEN_API void sheen_registry_load_module(sheen_registry *registry, const char *path,
                                          sheen_report *report);

/* Loads the modules of the install, of $XDG_DATA_HOME/sheen/plugins and of SHEEN_PLUGIN_PATH. */
SHEEN_API void sheen_registry_load_installed(sheen_registry *registry, sheen_report *report);

/* Loads what has been rebuilt or added since, in all the places that were loaded from. A module
 * that is gone or cannot be used keeps its previous build, with one warning. Returns whether any
 * type has changed; pointers to the earlier types then last only as long as a copy from before. */
SHEEN_API bool sheen_registry_reload(sheen_registry *registry, sheen_report *report);

/* A hash of the state of the files in those places, which reads none of them. Poll it, and reload
 * once a new value has held for a moment: until then a linker may be at work. */
SHEEN_API uint64_t sheen_registry_disk_stamp(const sheen_registry *registry);

/* That hash as it was just before the files were last loaded. */
SHEEN_API uint64_t sheen_registry_loaded_stamp(const sheen_registry *registry);

/* Visits, once each, the folders whose changes can alter that stamp, for callers that would rather
 * be woken than poll. Which they are changes with the disk, so ask again after each change. */
SHEEN_API void sheen_registry_visit_folders(const sheen_registry *registry,
                                            void (*visit)(const char *folder, void *context),
                                            void *context);

/* Types are in order of name. */
SHEEN_API size_t sheen_registry_count(const sheen_registry *registry);
SHEEN_API const sheen_node_type *sheen_registry_get(const sheen_registry *registry, size_t index);

/* NULL if there is none. */
SHEEN_API const sheen_node_type *sheen_registry_find(const sheen_registry *registry,
                                                     const char *type);

/* Says that `type` is unknown and what may have been meant. */
SHEEN_API char *sheen_registry_explain_unknown(const sheen_registry *registry, const char *type);

/* Whether it has a value at each point, rather than one a frame. */
static inline bool sheen_input_is_field(const sheen_input_desc *input)
{
    return (input->flags & (SHEEN_FIELD | SHEEN_ON_SURFACE | SHEEN_ON_LAYER)) != 0;
}

/* "float", "color", "scene" and so on. */
SHEEN_API const char *sheen_type_name(sheen_type type);

/* An input's default as a graph file would spell it, or NULL if it has no literal one. */
SHEEN_API char *sheen_input_default_json(const sheen_input_desc *input);

#endif
