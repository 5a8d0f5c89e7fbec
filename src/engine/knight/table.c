#include "engine/knight/table.h"

#include "engine/workers.h"

struct Table {
    int32_t size;
    _Atomic int32_t entries[];
};

typedef struct {
    Table *table;
    Progress *progress;
    _Atomic int32_t next;
} Filling;

static int32_t entry(const Table *table, Leaper leaper)
{
    return MIN(leaper.a, leaper.b) * table->size + MAX(leaper.a, leaper.b);
}

Table *table_create(int32_t size)
{
    Table *table = g_malloc(sizeof *table + (size_t)(size * size) * sizeof *table->entries);
    table->size = size;
    for (int32_t i = 0; i < size * size; i++) {
        atomic_init(&table->entries[i], TABLE_PENDING);
    }
    return table;
}

void table_destroy(Table *table)
{
    g_free(table);
}

static void fill_rows(void *context)
{
    Filling *filling = context;
    const int32_t size = filling->table->size;
    g_autoptr(Squares) walls = squares_new();
    for (int32_t a = filling->next++; a < size; a = filling->next++) {
        for (int32_t b = a; b < size && !progress_cancelled(filling->progress); b++) {
            const Journey journey = {size, {a, b}, {0, 0}, {size - 1, size - 1}, walls};
            g_autoptr(Distances) distances = distances_create(&journey, NULL);
            filling->table->entries[entry(filling->table, journey.leaper)] =
                distances_at(distances, journey.goal);
            progress_add(filling->progress, 1);
        }
    }
}

bool table_fill(Table *table, uint32_t threads, Progress *progress)
{
    Filling filling = {table, progress, 1};
    progress_expect(progress, (uint64_t)(table->size * (table->size - 1) / 2));
    workers_run(threads, fill_rows, &filling);
    return !progress_cancelled(progress);
}

int32_t table_at(const Table *table, Leaper leaper)
{
    return table->entries[entry(table, leaper)];
}
