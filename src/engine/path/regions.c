#include "engine/path/regions.h"

struct Regions {
    BoardSize size;
    uint32_t *labels; /* twice the region's number, plus 1 on an odd square */
    GArray *list;     /* of Region */
};

/* Labels all that `first` reaches, breadth first, and returns how many squares that is. */
static uint32_t flood(Regions *regions, const MoveGraph *graph, uint32_t first, uint32_t *queue,
                      Progress *progress)
{
    enum { SQUARES_BETWEEN_LOOKS = 1 << 14 };
    uint32_t *labels = regions->labels;
    uint32_t length = 0;
    labels[first] = 2 * (regions->list->len + 1);
    queue[length++] = first;
    for (uint32_t head = 0; head < length; head++) {
        const uint32_t from = queue[head];
        for (MoveSet moves = graph->legal[from]; moves != 0;) {
            const uint32_t to = move_graph_land(graph, from, move_set_pop(&moves));
            if (labels[to] == 0) {
                labels[to] = labels[from] ^ 1;
                queue[length++] = to;
            }
        }
        if (head % SQUARES_BETWEEN_LOOKS == 0 && progress_cancelled(progress)) {
            break;
        }
    }
    progress_add(progress, length);
    return length;
}

Regions *regions_create(const MoveGraph *graph, Progress *progress)
{
    g_autoptr(Regions) regions = g_new(Regions, 1);
    *regions = (Regions){
        .size = graph->size,
        .labels = g_new0(uint32_t, graph->area),
        .list = g_array_new(FALSE, FALSE, sizeof(Region)),
    };
    g_autofree uint32_t *queue = g_new(uint32_t, graph->area);
    progress_expect(progress, graph->open);
    for (uint32_t index = 0; index < graph->area; index++) {
        if (regions->labels[index] != 0 || graph->walls[index]) {
            continue;
        }
        const Region region = {move_graph_square(graph, index),
                               flood(regions, graph, index, queue, progress)};
        g_array_append_val(regions->list, region);
        if (progress_cancelled(progress)) {
            return NULL;
        }
    }
    return g_steal_pointer(&regions);
}

void regions_destroy(Regions *regions)
{
    if (regions != NULL) {
        g_free(regions->labels);
        g_array_unref(regions->list);
        g_free(regions);
    }
}

uint32_t regions_count(const Regions *regions)
{
    return regions->list->len;
}

Region regions_get(const Regions *regions, uint32_t number)
{
    return g_array_index(regions->list, Region, number - 1);
}

static uint32_t label_of(const Regions *regions, Square square)
{
    return regions->labels[square_index(square, regions->size)];
}

uint32_t regions_at(const Regions *regions, Square square)
{
    return label_of(regions, square) / 2;
}

bool regions_is_odd(const Regions *regions, Square square)
{
    return label_of(regions, square) % 2 == 1;
}
