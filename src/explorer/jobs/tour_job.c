/* Finishes the tour that is being made by hand, or finds a hint for it. */
#include "jobs.h"

#include "engine/error.h"
#include "engine/words.h"
#include "formats/tour_text.h"

typedef struct {
    Position position;
    bool in_lesson;
    Squares *begun; /* the start, and then each move made by hand */

    Outcome outcome;
    uint32_t kept; /* how many of those the tour begins with */
    Squares *tour;
    TourProof proof;
} TourJob;

static void find_tour(void *data, Progress *progress)
{
    TourJob *job = data;
    const TourProblem problem = position_tour(&job->position);
    job->begun = g_array_prepend_val(squares_copy(job->position.route), job->position.start);
    job->outcome =
        tour_attempt_repair(&problem, job->begun, progress, &job->kept, &job->tour, &job->proof);
}

/* Says why no move can be added. If one can, it says nothing and returns false. */
static bool explain_no_move(const TourJob *job, Explorer *explorer)
{
    if (job->outcome == OUTCOME_GAVE_UP) {
        explorer_say(explorer, TONE_BAD, "The solver gave up, which proves nothing.");
    } else if (job->outcome == OUTCOME_IMPOSSIBLE) {
        const TourProblem problem = position_tour(&job->position);
        g_autofree char *reason = tour_proof_sentence(&job->proof, &problem);
        explorer_say(explorer, TONE_BAD, "Impossible: %s.", reason);
    } else if (job->kept < job->begun->len) {
        const uint32_t moves = job->begun->len - job->kept;
        const Square back = squares_at(job->begun, job->kept - 1);
        explorer_point_at(explorer, back);
        explorer_say(explorer, TONE_BAD, "No tour begins like this. Pick %s to take back %s.",
                     square_name(back).text, count_name(moves, "move").text);
    } else if (job->tour->len == job->begun->len) {
        explorer_say(explorer, TONE_GOOD, "The tour is finished already.");
    } else {
        return false;
    }
    return true;
}

static bool deliver_hint(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    const TourJob *job = data;
    if (!explain_no_move(job, explorer)) {
        const Square next = squares_at(job->tour, job->kept);
        explorer_point_at(explorer, next);
        explorer_say(explorer, TONE_GOOD, "Hint: a tour goes on by %s.", square_name(next).text);
    }
    return true;
}

static bool deliver_tour(void *data, Explorer *explorer, G_GNUC_UNUSED GError **error)
{
    TourJob *job = data;
    if (!explain_no_move(job, explorer)) {
        const uint32_t added = job->tour->len - job->kept;
        position_replace(&explorer->position.route,
                         g_array_remove_index(g_steal_pointer(&job->tour), 0));
        if (!job->in_lesson) {
            explorer_say(explorer, TONE_GOOD, "The solver added %s.",
                         count_name(added, "move").text);
        }
    }
    return true;
}

static void destroy(void *data)
{
    TourJob *job = data;
    position_finish(&job->position);
    g_clear_pointer(&job->begun, g_array_unref);
    g_clear_pointer(&job->tour, g_array_unref);
    g_free(job);
}

bool tour_job_start(const Call *call, bool only_hint, GError **error)
{
    static const JobType HINT = {"Looking for a hint", find_tour, deliver_hint, destroy,
                                 .unmeasured = true};
    static const JobType SOLVE = {"Solving", find_tour, deliver_tour, destroy, .unmeasured = true};
    Explorer *explorer = call->explorer;
    if (size_area(explorer->position.board.size) > LIMIT_TOUR_SQUARES) {
        return error_set(error, "a tour is limited to %s squares",
                         number_name(LIMIT_TOUR_SQUARES).text);
    }
    explorer->settings.mode = MODE_HAND;
    TourJob *job = g_new0(TourJob, 1);
    job->position = position_copy(&explorer->position);
    job->in_lesson = call->origin == ORIGIN_LESSON;
    explorer_start_job(explorer, only_hint ? &HINT : &SOLVE, job);
    return true;
}
