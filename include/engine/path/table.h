/* HackerRank's table: the fewest moves from corner to corner for every KnightL(a,b). */
#pragma once

#include "engine/path/distances.h"

typedef struct Table Table;

enum { TABLE_PENDING = -2 };

/* Every entry starts as TABLE_PENDING. The size is from 1 to LIMIT_TABLE_SIZE. */
Table *table_create(int32_t size);
void table_destroy(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_destroy)

/* Computes the entries; false if cancelled. Other threads may call table_at meanwhile. */
bool table_fill(Table *table, uint32_t threads, Progress *progress);

/* Moves, DISTANCE_UNREACHED or TABLE_PENDING. Both of a and b are from 1 to size - 1. */
int32_t table_at(const Table *table, Leaper leaper);
