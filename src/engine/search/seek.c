/* Moving any search to where it is aimed. To go back, it returns to somewhere at or before the
 * target and runs forwards from there. */
#include "stepper.h"

enum { WORK_PER_ADVANCE = 1 << 14 };

static void aim_at(Search *search, Grain grain, uint64_t steps)
{
    search->aim = (Aim){.pending = true, .target = {grain, steps}};
}

static void aim_ahead(Search *search, Grain grain, uint64_t count)
{
    const uint64_t steps = search->now.counters.steps[grain];
    aim_at(search, grain, steps + MIN(count, UINT64_MAX - steps));
    search->aim.pending = count > 0;
}

void search_aim_steps(Search *search, Grain grain, int64_t count)
{
    if (count >= 0) {
        aim_ahead(search, grain, (uint64_t)count);
        return;
    }
    /* From the middle of a step, the first step back is to where that one began. */
    const uint64_t back = -(uint64_t)count - !step_ends(&search->now.step, grain);
    const uint64_t steps = search->now.counters.steps[grain];
    aim_at(search, grain, steps - MIN(back, steps));
}

void search_aim_play(Search *search, Grain grain, uint64_t count)
{
    aim_ahead(search, grain, count);
    search->aim.stops_at_solution = true;
}

void search_aim_end(Search *search)
{
    search_aim_play(search, GRAIN_MOVE, UINT64_MAX);
}

SearchMark search_mark(const Search *search)
{
    return (SearchMark){search->now.counters.steps[GRAIN_MOVE], search->now.squares_since_move};
}

void search_aim_mark(Search *search, SearchMark mark)
{
    if (mark.moves == 0) {
        aim_at(search, GRAIN_SQUARE, mark.squares);
    } else {
        aim_at(search, GRAIN_MOVE, mark.moves);
        search->aim.then_squares = mark.squares;
    }
}

static void restore(Search *search, const Checkpoint *checkpoint)
{
    history_restore(&search->history, checkpoint, &search->now, &search->journal);
}

/* Takes one stride back: by a frame if the frames reach the target, or else to a checkpoint or the
 * start. Returns what that cost, in units of work. */
static uint64_t go_back(Search *search)
{
    if (history_reaches(&search->history, &search->journal, search->aim.target)) {
        const uint64_t before = search->now.work;
        history_undo(&search->history, &search->now, &search->journal);
        return (before - search->now.work) / 2;
    }
    const Checkpoint *checkpoint = history_checkpoint(&search->history, search->aim.target);
    if (checkpoint != NULL) {
        restore(search, checkpoint);
    } else {
        journal_wipe(&search->journal);
        search_start(search);
    }
    return WORK_PER_ADVANCE / 2;
}

/* Skips a long stretch that has been run before, unless it holds a solution to stop at. */
static void skip_ahead(Search *search)
{
    const Checkpoint *checkpoint = history_checkpoint(&search->history, search->aim.target);
    if (checkpoint != NULL && checkpoint->state.work > search->now.work + WORK_PER_ADVANCE &&
        (!search->aim.stops_at_solution ||
         checkpoint->state.counters.solutions == search->now.counters.solutions)) {
        restore(search, checkpoint);
    }
}

/* Ticks towards the target. Returns false if that much work was not enough to get there. */
static bool go_forward(Search *search, uint64_t work)
{
    const Aim aim = search->aim;
    const SearchState *now = &search->now;
    const uint64_t deadline = now->work + work;
    while (!now->finished && now->counters.steps[aim.target.grain] < aim.target.steps) {
        if (now->work >= deadline) {
            skip_ahead(search);
            return false;
        }
        if (now->work >= search->history.due) {
            history_record(&search->history, now, &search->journal);
        }
        search_tick(search);
        if (now->status == SEARCH_FOUND && aim.stops_at_solution) {
            break;
        }
    }
    return true;
}

static void pursue_aim(Search *search)
{
    uint64_t spent = 0;
    while (search->aim.pending && spent < WORK_PER_ADVANCE) {
        if (state_is_past(&search->now, search->aim.target)) {
            spent += go_back(search);
            continue;
        }
        const uint64_t before = search->now.work;
        if (!go_forward(search, WORK_PER_ADVANCE - spent)) {
            return;
        }
        spent += search->now.work - before;
        aim_ahead(search, GRAIN_SQUARE, search->aim.then_squares);
    }
}

bool search_advance(Search *search)
{
    journal_release(&search->journal);
    if (search->aim.pending) {
        pursue_aim(search);
        search_update_board(search);
    }
    return !search->aim.pending && search->journal.retired_bytes == 0;
}
