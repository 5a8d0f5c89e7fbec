/* Deals a puzzle into a document of its own, which then takes the place of the explorer's. */
#include "jobs.h"

#include "explorer/deal.h"
#include "explorer/view.h"

/* A seed that nobody chose is short enough to read out. */
enum { LEAST_RANDOM_SEED = 10000, RANDOM_SEEDS_END = 100000 };

typedef struct {
    Document document;
    Deal deal;
    GError *error;
} DealJob;

static void deal_puzzle(void *data, Progress *progress)
{
    DealJob *job = data;
    G_GNUC_UNUSED g_autoptr(Squares) answer =
        position_deal(&job->document.position, job->deal, progress, &job->error);
}

static bool is_untouched_puzzle(const Position *position)
{
    return position->deal.seed != 0 && position->board.pieces->len == position->locks->len &&
           position->crosses->len + position->route->len == 0;
}

static bool deliver_puzzle(void *data, Explorer *explorer, GError **error)
{
    DealJob *job = data;
    if (job->error != NULL) {
        g_propagate_error(error, g_steal_pointer(&job->error));
        return false;
    }
    g_auto(Document) before = explorer_document(explorer);
    job->document.settings.cursors[VIEW_KNIGHT] = job->document.position.start;
    explorer_restore(explorer, &job->document);
    /* Puzzles that are passed over share one place among the recent positions. */
    if (is_untouched_puzzle(&before.position)) {
        explorer->provenance->kept_path = g_steal_pointer(&before.provenance->kept_path);
        position_assign(&explorer->provenance->kept, &before.position);
    }
    return true;
}

static void destroy(void *data)
{
    DealJob *job = data;
    document_finish(&job->document);
    g_clear_error(&job->error);
    g_free(job);
}

/* An empty board of the present kind, with the task that suits the present view. */
static Document blank_document(const Call *call)
{
    const Explorer *explorer = call->explorer;
    const Position *present = &explorer->position;
    const bool route = explorer_view(explorer)->moves_knight;
    Document document = document_new();
    Position *position = &document.position;
    position_resize(position, present->board.size);
    position->board.piece = present->board.piece;
    position->board.torus = present->board.torus;
    position->rule = present->rule;
    position->leaper = present->leaper;
    position->task = route ? TASK_PATH : TASK_PLACE;
    document.settings.view = route ? VIEW_KNIGHT : VIEW_QUEENS;
    document.settings.mode = route ? MODE_HAND : MODE_NORMAL;
    document.settings.speed = explorer->settings.speed;
    document.slide = explorer->slide;
    document.provenance->from_lesson = call->origin == ORIGIN_LESSON;
    return document;
}

void deal_job_start(const Call *call, Level level, uint32_t seed)
{
    static const JobType DEALING = {"Dealing a puzzle", deal_puzzle, deliver_puzzle, destroy,
                                    .unmeasured = true};
    DealJob *job = g_new(DealJob, 1);
    *job = (DealJob){.document = blank_document(call), .deal = {level, seed}};
    job->document.settings.seed = seed;
    if (seed == 0) {
        job->deal.seed = (uint32_t)g_random_int_range(LEAST_RANDOM_SEED, RANDOM_SEEDS_END);
    }
    explorer_start_job(call->explorer, &DEALING, job);
}
