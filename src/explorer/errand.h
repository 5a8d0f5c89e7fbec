/* A solver that a command has sent for, and whose answer changes the explorer. */
#pragma once

#include "explorer/explorer.h"

typedef enum { ERRAND_SOLVE, ERRAND_HINT, ERRAND_HOP, ERRAND_BROWSE, ERRAND_KINDS } ErrandKind;

/* Browsing finds the classes that finish the position, as far as `page` at least. */
Errand *errand_start(ErrandKind kind, const Position *position, uint32_t seed, uint32_t page);
void errand_destroy(Errand *errand);

bool errand_wait(Errand *errand, int64_t patience);
Activity errand_activity(const Errand *errand);

/* Once errand_wait has returned true. */
void errand_deliver(const Errand *errand, Explorer *explorer);
