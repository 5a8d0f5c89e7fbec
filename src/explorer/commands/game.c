/* Commands for playing a puzzle that has one answer: dealing it, pencil marks, and giving up. */
#include "commands.h"

#include "../edits.h"
#include "../jobs/jobs.h"
#include "explorer/game.h"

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
    /* Everyone who starts from one seed goes on to the same puzzles. */
    uint32_t seed = explorer->settings.seed;
    if (next && seed != 0 && seed == present.seed) {
        seed++;
    }
    deal_job_start(call, level, seed);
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
