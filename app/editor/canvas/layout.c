/* Automatic layout. Each box goes in the column left of its furthest reader, as near to the height
 * of the sockets that it feeds as its neighbours allow. */
#include "canvas/diagram.h"

#include <math.h>

enum { SHORTEST_FULL_COLUMN = 1500 };

typedef struct slot {
    box *box;
    int rank; /* 0 until it is known; the rightmost is 1 */
    bool is_done;
    float wish; /* the top that it would like */
} slot;

static int find_rank(GHashTable *slots, slot *self)
{
    if (self->rank)
        return self->rank;
    int rank =
        box_is_output(self->box) || g_str_equal(self->box->type_name, SHEEN_SUBGRAPH_OUT) ? 1 : 2;
    for (guint i = 0; i < self->box->cables_out->len; i++) {
        const cable *out = self->box->cables_out->pdata[i];
        slot *reader = out->closes_loop ? NULL : g_hash_table_lookup(slots, out->to->box);
        int beside = reader ? find_rank(slots, reader) + 1 : 0;
        rank = MAX(rank, beside);
    }
    return self->rank = rank;
}

static void find_wish(GHashTable *slots, slot *self)
{
    float total = 0;
    float count = 0;
    for (guint i = 0; i < self->box->cables_out->len; i++) {
        const cable *out = self->box->cables_out->pdata[i];
        const slot *reader = g_hash_table_lookup(slots, out->to->box);
        if (!reader || !reader->is_done)
            continue;
        /* The index keeps the members of one list in its order. */
        total += port_socket(out->to).y + 0.1F * (float)out->wire.index -
                 self->box->bounds.size.height / 2;
        count++;
    }
    self->wish = count > 0 ? total / count : self->box->cables_in->len ? 0 : 400;
}

static int compare_slots(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    const slot *first = *(slot *const *)a;
    const slot *second = *(slot *const *)b;
    if (first->rank != second->rank)
        return first->rank - second->rank;
    return (first->wish > second->wish) - (first->wish < second->wish);
}

typedef struct pool {
    guint first;
    float total;
} pool;

/* Boxes that would overlap are pooled, and a pool sits at the mean of its members' wishes. */
static void stack_column(slot **column, guint count, float x)
{
    g_autofree float *offsets = g_new(float, count + 1);
    g_autofree pool *pools = g_new(pool, count + 1);
    guint pool_count = 0;
    offsets[0] = 0;
    for (guint i = 0; i < count; i++) {
        offsets[i + 1] = offsets[i] + column[i]->box->bounds.size.height + BOX_GAP;
        pool last = {i, column[i]->wish - offsets[i]};
        for (; pool_count > 0; pool_count--) {
            pool before = pools[pool_count - 1];
            if (before.total / (float)(last.first - before.first) <=
                last.total / (float)(i + 1 - last.first))
                break;
            last = (pool){before.first, before.total + last.total};
        }
        pools[pool_count++] = last;
    }
    for (guint end = count; pool_count-- > 0; end = pools[pool_count].first) {
        pool members = pools[pool_count];
        for (guint i = members.first; i < end; i++) {
            column[i]->box->bounds.origin =
                (point){x, members.total / (float)(end - members.first) + offsets[i]};
            column[i]->is_done = true;
        }
    }
}

/* A rank too tall for one column is dealt out over several. Returns how many. */
static guint place_rank(slot **rank, guint count, float x, float full_height)
{
    float height = 0;
    for (guint i = 0; i < count; i++)
        height += rank[i]->box->bounds.size.height + BOX_GAP;
    guint column_count = MIN((guint)ceilf(height / full_height), count);
    g_autofree slot **column = g_new(slot *, count);
    for (guint c = 0; c < column_count; c++) {
        guint length = 0;
        for (guint i = c; i < count; i += column_count)
            column[length++] = rank[i];
        stack_column(column, length, x - (float)(c * COLUMN_PITCH));
    }
    return column_count;
}

static void move_to(GPtrArray *boxes, point origin)
{
    point least = boxes_top_left(boxes);
    for (guint i = 0; i < boxes->len; i++) {
        point *at = &((box *)boxes->pdata[i])->bounds.origin;
        *at = (point){at->x - least.x + origin.x, at->y - least.y + origin.y};
    }
}

void layout_boxes(GPtrArray *boxes, point origin)
{
    g_autoptr(GHashTable) slots = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    float area = 0;
    for (guint i = 0; i < boxes->len; i++) {
        slot *added = g_memdup2(&(slot){.box = boxes->pdata[i]}, sizeof(slot));
        g_hash_table_insert(slots, added->box, added);
        g_ptr_array_add(order, added);
        area += (added->box->bounds.size.height + BOX_GAP) * COLUMN_PITCH;
    }
    int last_rank = 0;
    for (guint i = 0; i < order->len; i++) {
        int rank = find_rank(slots, order->pdata[i]);
        last_rank = MAX(last_rank, rank + !box_is_end(boxes->pdata[i]));
    }
    /* A subgraph's inputs come before all else. */
    for (guint i = 0; i < order->len; i++)
        if (g_str_equal(((box *)boxes->pdata[i])->type_name, SHEEN_SUBGRAPH_IN))
            ((slot *)order->pdata[i])->rank = last_rank;
    g_ptr_array_sort_with_data(order, compare_slots, NULL);

    slot **sorted = (slot **)order->pdata;
    float x = 0;
    for (guint start = 0, end = 0; start < order->len; start = end) {
        for (; end < order->len && sorted[end]->rank == sorted[start]->rank; end++)
            find_wish(slots, sorted[end]);
        g_qsort_with_data(sorted + start, (int)(end - start), sizeof(slot *), compare_slots, NULL);
        x -= (float)(COLUMN_PITCH * place_rank(sorted + start, end - start, x,
                                               fmaxf(sqrtf(area), SHORTEST_FULL_COLUMN)));
    }
    move_to(boxes, origin);
}
