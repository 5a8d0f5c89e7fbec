#include "engine/path/table.h"

#include "corner_astar.h"
#include "engine/workers.h"

/* (a,b) and (b,a) share an entry, so the entries are a triangle with a row for each b. */
struct Table {
    int32_t size;
    _Atomic int32_t entries[];
};

typedef struct {
    Table *table;
    Progress *progress;
    _Atomic int32_t next_row;
} Filling;

static size_t index_of(Leaper leaper)
{
    const size_t row = (size_t)MAX(leaper.a, leaper.b);
    return row * (row - 1) / 2 + (size_t)MIN(leaper.a, leaper.b) - 1;
}

Table *table_create(int32_t size)
{
    const size_t count = index_of((Leaper){1, size});
    Table *table = g_malloc(sizeof *table + count * sizeof *table->entries);
    table->size = size;
    for (size_t i = 0; i < count; i++) {
        atomic_init(&table->entries[i], TABLE_PENDING);
    }
    return table;
}

void table_destroy(Table *table)
{
    g_free(table);
}

/* A leaper with a + b beyond the size is stuck within a few moves, and costs next to nothing. */
static uint64_t row_cost(int32_t size, int32_t b)
{
    return (uint64_t)MIN(b, size - b);
}

/* Rows are taken in order: the table grows as a square, and the cheapest rows come last. */
static void fill_rows(void *context)
{
    Filling *filling = context;
    Table *table = filling->table;
    g_autoptr(CornerAstar) corner_astar = corner_astar_create(table->size);
    for (int32_t b = filling->next_row++; b < table->size; b = filling->next_row++) {
        for (Leaper leaper = {1, b}; leaper.a <= b; leaper.a++) {
            if (progress_cancelled(filling->progress)) {
                return;
            }
            atomic_store_explicit(&table->entries[index_of(leaper)],
                                  corner_astar_measure(corner_astar, leaper), memory_order_relaxed);
        }
        progress_add(filling->progress, row_cost(table->size, b));
    }
}

bool table_fill(Table *table, uint32_t threads, Progress *progress)
{
    uint64_t cost = 0;
    for (int32_t b = 1; b < table->size; b++) {
        cost += row_cost(table->size, b);
    }
    progress_expect(progress, cost);
    Filling filling = {table, progress, 1};
    workers_run(MIN(threads, (uint32_t)table->size), fill_rows, &filling);
    return !progress_cancelled(progress);
}

int32_t table_at(const Table *table, Leaper leaper)
{
    return atomic_load_explicit(&table->entries[index_of(leaper)], memory_order_relaxed);
}
