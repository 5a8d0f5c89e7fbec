/* One computation on a thread of its own. All of the explorer's background work is of this kind. */
#pragma once

#include "engine/progress.h"
#include "explorer/command.h"

typedef void JobWork(void *data, Progress *progress);

typedef struct {
    const char *title; /* "Solving", or NULL for a job that the user is not told about */

    /* Runs on the job's thread. It touches only `data`, and stops soon after being cancelled. */
    JobWork *work;

    /* These run on the explorer's thread, and may be NULL. `deliver` hands over the result, and is
     * not called for a job that was cancelled. */
    bool (*deliver)(void *data, Explorer *explorer, GError **error);
    GDestroyNotify destroy;

    bool unmeasured;        /* its progress says nothing about when it will end */
    bool outlasts_commands; /* only `cancel` stops it: other commands wait for it */
} JobType;

typedef struct {
    const char *title; /* NULL if nothing is keeping the user waiting */
    double fraction;   /* negative if unknown */
} Activity;

typedef struct Job Job;

/* `data` belongs to the job's thread until job_wait returns true. */
Job *job_start(const JobType *type, void *data);

/* Cancels it if it is still running, waits for it to stop, and destroys its data. */
void job_destroy(Job *job);

/* Whether it has finished, after waiting so many microseconds at most. */
bool job_wait(Job *job, int64_t patience);

/* Delivers the result of a job that has finished, and destroys the job. */
bool job_collect(Job *job, Explorer *explorer, GError **error);

const JobType *job_type(const Job *job);
/* The best number of pieces that a search for an optimum has found so far, or 0. */
uint32_t job_best(const Job *job);
Activity job_activity(const Job *job);
