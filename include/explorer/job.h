/* One computation on a thread of its own. */
#pragma once

#include "engine/progress.h"

typedef struct Job Job;
typedef void JobWork(void *data, Progress *progress);

/* `data` belongs to the job until job_wait returns true or the job is destroyed. */
Job *job_start(JobWork *work, void *data);

/* Cancels it, if it is still running, and waits for it to stop. */
void job_destroy(Job *job);

/* Whether it has finished, after waiting so many microseconds at most. */
bool job_wait(Job *job, int64_t patience);

/* From 0 to 1, or negative if unknown. */
double job_fraction(const Job *job);
