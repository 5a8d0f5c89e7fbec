#include "engine/workers.h"

#include <criterion/criterion.h>
#include <sched.h>
#include <stdatomic.h>

TestSuite(workers, .timeout = SUITE_TIMEOUT);

typedef struct {
    uint32_t expected;
    _Atomic uint32_t arrived;
    _Atomic uint32_t left;
} Meeting;

/* No call can end unless all of them run at once. */
static void meet(void *context)
{
    Meeting *meeting = context;
    meeting->arrived++;
    while (meeting->arrived < meeting->expected) {
        sched_yield();
    }
    meeting->left++;
}

Test(workers, run_at_once_and_are_waited_for)
{
    for (uint32_t threads = 1; threads <= 5; threads++) {
        Meeting meeting = {.expected = threads};
        workers_run(threads, meet, &meeting);
        cr_expect_eq(meeting.left, threads);
    }
}
