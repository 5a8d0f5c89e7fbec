/* Watches a long job that runs in the caller's thread: shows its progress, and keeps its time. */
#pragma once

#include "engine/progress.h"

#include <glib.h>

typedef struct ProgressBar ProgressBar;

/* After a moment, draws a bar headed by `label` on standard error, if that is a terminal. A NULL
 * label draws nothing, for a job that prints as it goes. Cancels the job after `timeout` seconds,
 * unless that is 0. Both pointers outlive the watch. */
ProgressBar *progress_bar_start(Progress *progress, const char *label, double timeout);

/* Wipes the bar and returns at once. */
void progress_bar_stop(ProgressBar *bar);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProgressBar, progress_bar_stop)
