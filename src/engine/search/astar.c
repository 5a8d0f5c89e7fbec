/* A* for any leaper. A move changes the estimate by exactly 1, so a square's key is its parent's or
 * 2 more. The heap is therefore two stacks: the least key, and the next. */
#include "label_grid.h"

#include <stdlib.h>

/* How many entries the agenda looks at to find those that are still waiting. */
enum { ENTRIES_SCANNED = 1024 };

static int32_t divide_up(int32_t dividend, int32_t divisor)
{
    return (dividend + divisor - 1) / divisor;
}

/* A move gains at most the longer leg along one axis, and both legs along the two together. */
static int32_t fewest_moves(const Journey *journey, Square from)
{
    const int32_t across = abs(journey->goal.file - from.file);
    const int32_t up = abs(journey->goal.rank - from.rank);
    const Leaper leaper = journey->leaper;
    const int32_t along_one = divide_up(MAX(across, up), MAX(leaper.a, leaper.b));
    const int32_t along_both = divide_up(across + up, leaper.a + leaper.b);
    return MAX(along_one, along_both);
}

/* In units of the legs' common factor, every move changes the colour of the square, or else the
 * parity of its file. That unit's power of two is all that matters here. */
static uint32_t path_parity(const Journey *journey)
{
    const Leaper leaper = journey->leaper;
    const int shift = __builtin_ctz((unsigned)(leaper.a | leaper.b));
    const int32_t across = abs(journey->goal.file - journey->start.file) >> shift;
    const int32_t up = abs(journey->goal.rank - journey->start.rank) >> shift;
    const bool changes_colour = ((leaper.a + leaper.b) >> shift) % 2 == 1;
    return (uint32_t)(changes_colour ? across + up : across) % 2;
}

int32_t search_key(const Search *search, Square square)
{
    g_assert(search->problem.kind == SEARCH_ASTAR);
    const int32_t key =
        label_grid_label(search, square) + fewest_moves(&search->problem.journey, square);
    return key + (key + (int32_t)search->knight.parity) % 2;
}

/* A square whose key falls leaves its old entry behind, so it can be in both stacks. */
static size_t astar_words(const SearchProblem *problem)
{
    return label_grid_words(problem, 2);
}

static uint32_t *entry(const Search *search, uint32_t key, uint32_t index)
{
    return label_grid_item(search, 0, key / 2, index);
}

static void push(Search *search, Square square)
{
    Layers *heap = &search->now.knight.halves[0];
    const uint32_t key = (uint32_t)search_key(search, square);
    uint32_t *count = key == heap->layer ? &heap->front : &heap->next;
    search_write(search, entry(search, key, (*count)++), square_pack(square));
}

static void astar_start(Search *search)
{
    const Journey *journey = &search->problem.journey;
    search->knight.parity = path_parity(journey);
    if (label_grid_start(search)) {
        search->knight.list_words *= 2;
        search->knight.lists[0] = journal_carve(&search->memory, search->knight.list_words);
        search->now.knight.halves[0].layer = (uint32_t)search_key(search, journey->start);
        search->now.knight.waiting = 1;
        push(search, journey->start);
    }
}

/* Stopping as the goal is labelled is safe: its parent's estimate is 1, so the path is as long as
 * the least key. */
static void try_move(Search *search)
{
    SearchStep *step = &search->now.step;
    const uint32_t move = label_grid_try(search);
    const Square to = step->focus.tried;
    if (label_grid_label(search, to) > label_grid_label(search, step->focus.current) + 1) {
        step->event = EVENT_IMPROVED;
    }
    if (step->event == EVENT_LABELLED || step->event == EVENT_IMPROVED) {
        search->now.knight.waiting += step->event == EVENT_LABELLED;
        label_grid_accept(search, move);
        push(search, to);
    }
}

static Square top(const Search *search)
{
    const Layers *heap = &search->now.knight.halves[0];
    return square_unpack(*entry(search, heap->layer, heap->front - 1));
}

static void drop_old_entries(Search *search)
{
    Layers *heap = &search->now.knight.halves[0];
    while (heap->front > 0 && label_grid_has(search, top(search), CELL_DONE)) {
        heap->front--;
        search->now.work++;
    }
}

static void end_square(Search *search)
{
    Layers *heap = &search->now.knight.halves[0];
    search_end_step(search, GRAIN_SQUARE);
    drop_old_entries(search);
    if (heap->front == 0) {
        search_end_step(search, GRAIN_LAYER);
        *heap = (Layers){.layer = heap->layer + 2, .front = heap->next};
        drop_old_entries(search);
    }
    if (search->now.knight.waiting == 0) {
        search_conclude(search, SEARCH_EXHAUSTED);
    }
}

static void astar_tick(Search *search)
{
    KnightMoment *knight = &search->now.knight;
    if (knight->untried == 0) {
        label_grid_take(search, top(search));
        knight->halves[0].front--;
        knight->waiting--;
    }
    if (knight->untried != 0) {
        try_move(search);
    }
    if (knight->untried == 0 && !search->now.finished) {
        end_square(search);
    }
}

static void astar_agenda(const Search *search, G_GNUC_UNUSED bool from_goal, Agenda *agenda)
{
    const Layers *heap = &search->now.knight.halves[0];
    const uint32_t entries = heap->front + heap->next;
    agenda->length = search->now.knight.waiting;
    for (uint32_t i = 0; i < MIN(entries, ENTRIES_SCANNED); i++) {
        const uint32_t key = i < heap->front ? heap->layer : heap->layer + 2;
        const uint32_t index = (i < heap->front ? heap->front : entries) - 1 - i;
        const Square square = square_unpack(*entry(search, key, index));
        const bool waits = !label_grid_has(search, square, CELL_DONE) &&
                           search_key(search, square) == (int32_t)key;
        if (waits && !agenda_list(agenda, square, (int32_t)key)) {
            return;
        }
    }
}

static QuizMarking astar_judge(const Search *search, Square answer)
{
    return label_grid_judge(search, answer, search_key(search, answer),
                            (int32_t)search->now.knight.halves[0].layer);
}

const Stepper ASTAR_STEPPER = {
    .words = astar_words,
    .start = astar_start,
    .tick = astar_tick,
    .cell = label_grid_cell,
    .agenda = astar_agenda,
    .poised = label_grid_poised,
    .judge = astar_judge,
};
