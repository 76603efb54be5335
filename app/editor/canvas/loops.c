/* Finds the cables that close loops, which layout ignores and which are drawn the way back. */
#include "canvas/diagram.h"

typedef struct visit {
    const box *box;
    guint next_cable;
} visit;

/* Goes upstream, depth first. A cable from a box that is on the way here closes a loop. */
static void search_from(const box *start, GHashTable *seen, GHashTable *on_the_way, GArray *way)
{
    for (const box *next = start; next || way->len;) {
        if (next && g_hash_table_add(seen, (box *)next)) {
            g_hash_table_add(on_the_way, (box *)next);
            g_array_append_vals(way, &(visit){next, 0}, 1);
        }
        next = NULL;
        visit *last = way->len ? &g_array_index(way, visit, way->len - 1) : NULL;
        if (last && last->next_cable < last->box->cables_in->len) {
            cable *wire = last->box->cables_in->pdata[last->next_cable++];
            next = wire->from->box;
            wire->closes_loop = g_hash_table_contains(on_the_way, next);
        } else if (last) {
            g_hash_table_remove(on_the_way, last->box);
            g_array_set_size(way, way->len - 1);
        }
    }
}

/* Where a search starts decides which cable of a loop closes it. That should be the delayed one,
 * so the searches start at what feeds those, and then at the way out. */
void diagram_find_loops(diagram *self)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) on_the_way = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(visit));
    for (guint i = 0; i < self->cables->len; i++) {
        const cable *wire = self->cables->pdata[i];
        if (port_is_delayed(wire->to))
            search_from(wire->from->box, seen, on_the_way, way);
    }
    search_from(diagram_way_out(self), seen, on_the_way, way);
    for (guint i = 0; i < self->boxes->len; i++)
        search_from(self->boxes->pdata[i], seen, on_the_way, way);
}
