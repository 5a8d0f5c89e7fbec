/* Commands that deal a puzzle, and pencil marks for solving one. */
#include "commands.h"

#include "../edits.h"
#include "explorer/deal.h"
#include "explorer/game.h"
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

static void destroy_deal_job(void *data)
{
    DealJob *job = data;
    document_finish(&job->document);
    g_clear_error(&job->error);
    g_free(job);
}

static const JobType DEALING = {"Dealing a puzzle", deal_puzzle, deliver_puzzle, destroy_deal_job,
                                .unmeasured = true};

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
    document.settings.seed = explorer->settings.seed;
    document.slide = explorer->slide;
    document.provenance->from_lesson = call->origin == ORIGIN_LESSON;
    return document;
}

static bool new_puzzle(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    const Deal present = explorer->position.deal;
    const bool next = word_is(call->words[0], "next");
    uint32_t level = next ? present.level : LEVEL_EASY;
    if (call->count > 0 && !next &&
        !choice_parse(call->words[0], "the level", LEVEL_NAMES, &level, error)) {
        return false;
    }
    DealJob *job = g_new0(DealJob, 1);
    job->document = blank_document(call);
    uint32_t *seed = &job->document.settings.seed;
    /* Everyone who starts from one seed goes on to the same puzzles. */
    *seed += next && *seed != 0 && *seed == present.seed;
    job->deal = (Deal){
        .level = level,
        .seed =
            *seed != 0 ? *seed : (uint32_t)g_random_int_range(LEAST_RANDOM_SEED, RANDOM_SEEDS_END),
    };
    explorer_start_job(explorer, &DEALING, job);
    return true;
}

static bool set_dealt(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    uint32_t level = 0;
    int64_t seed = 0;
    int64_t seconds = 0;
    int64_t hints = 0;
    if (!choice_parse(call->words[0], "the level", LEVEL_NAMES, &level, error) ||
        !number_parse(call->words[1], "the seed", 1, UINT32_MAX, &seed, error) ||
        !number_parse(call->words[2], "the seconds", 0, INT32_MAX, &seconds, error) ||
        !number_parse(call->words[3], "the hints", 0, INT32_MAX, &hints, error)) {
        return false;
    }
    if (call->count > 4 && !word_is(call->words[4], "aided")) {
        return error_set(error, "only 'aided' can follow the hints");
    }
    if ((position->task != TASK_PLACE && position->task != TASK_PATH) ||
        size_area(position->board.size) > DEDUCTION_MOST_SQUARES) {
        return error_set(error, "a puzzle needs a task, on 1,024 squares at most");
    }
    position->deal = (Deal){level, (uint32_t)seed};
    call->explorer->provenance->record = (GameRecord){
        .played = seconds * G_USEC_PER_SEC, .hints = (uint32_t)hints, .aided = call->count > 4};
    return true;
}

static bool reveal(const Call *call, GError **error)
{
    Explorer *explorer = call->explorer;
    if (explorer->output_target != TARGET_SCREEN || game_state(explorer) != GAME_IN_PLAY) {
        return call_then(call, error, "solve");
    }
    explorer_ask(explorer, "Give up, and see the answer?", "solve");
    return true;
}

static SquareEdits *cross_edits(Explorer *explorer)
{
    return edits_of_set(explorer, &explorer->position.crosses);
}

static bool cross_one(Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    edits_add(cross_edits(explorer), square);
    return true;
}

static bool uncross_one(Explorer *explorer, Square square, G_GNUC_UNUSED GError **error)
{
    edits_remove(cross_edits(explorer), square);
    return true;
}

/* A piece or a blocked square would hide the cross. */
static bool toggle_one(Explorer *explorer, Square square, GError **error)
{
    Board *board = &explorer->position.board;
    if (edits_contain(edits_of_list(explorer, &board->pieces), square) ||
        edits_contain(edits_of_set(explorer, &board->blocked), square)) {
        return error_set(error, "only an empty square can be crossed out");
    }
    return edits_contain(cross_edits(explorer), square) ? uncross_one(explorer, square, error)
                                                        : cross_one(explorer, square, error);
}

static bool cross(const Call *call, GError **error)
{
    const bool crossed = call_each_square(call, call->count == 0 ? toggle_one : cross_one, error);
    call->explorer->settings.view = VIEW_QUEENS;
    return crossed;
}

static bool uncross(const Call *call, GError **error)
{
    return call_each_square(call, uncross_one, error);
}

const Command GAME_COMMANDS[] = {
    {"new", "[easy|medium|hard|next]", "Deal a puzzle, or the next one at the same level",
     new_puzzle, ORIGIN_LESSON, SCHEDULE_INTERRUPTS},
    {"cross", "[SQ...]", "Pencil in crosses; alone, add or remove one at the cursor", cross,
     ORIGINS_SETUP, SCHEDULE_EDITS},
    {"uncross", "SQ...", "Remove crosses", uncross, ORIGINS_SETUP, SCHEDULE_EDITS},
    {"reveal", "", "Solve, but ask first while a puzzle is in play", reveal, 0,
     SCHEDULE_INTERRUPTS},
    {"dealt", "easy|medium|hard S T H [aided]",
     "Record that this is the puzzle of seed S, after T seconds and H hints", set_dealt,
     ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {0},
};
