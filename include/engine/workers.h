/* The same work on several threads at once. */
#pragma once

#include <stdint.h>

/* The processors that this process may run on. */
uint32_t workers_available(void);

/* Runs `work` on that many threads, the caller being one, and waits for all of them. Fewer run if
 * the system refuses a thread, so each call must take tasks from `context` until none is left. */
void workers_run(uint32_t threads, void (*work)(void *context), void *context);
