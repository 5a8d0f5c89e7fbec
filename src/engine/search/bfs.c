/* Breadth-first search from the start, or from both ends in turn, a whole layer at a time. */
#include "label_grid.h"

static uint32_t half_count(const SearchProblem *problem)
{
    return problem->kind == SEARCH_BIDIRECTIONAL ? 2 : 1;
}

static size_t breadth_words(const SearchProblem *problem)
{
    return label_grid_words(problem, half_count(problem));
}

static void open_half(Search *search, uint32_t half, Square end)
{
    search->knight.lists[half] = journal_carve(&search->memory, search->knight.list_words);
    search_write(search, label_grid_item(search, half, 0, 0), square_pack(end));
    search->now.knight.halves[half].front = 1;
}

static void breadth_start(Search *search)
{
    const Journey *journey = &search->problem.journey;
    if (!label_grid_start(search)) {
        return;
    }
    open_half(search, 0, journey->start);
    if (half_count(&search->problem) == 2) {
        label_grid_label_end(search, journey->goal, CELL_FROM_GOAL);
        open_half(search, 1, journey->goal);
    }
}

static void try_move(Search *search, uint32_t half, Layers *queue)
{
    SearchStep *step = &search->now.step;
    const uint32_t move = label_grid_try(search);
    const Square to = step->focus.tried;
    if (step->event == EVENT_LABELLED) {
        label_grid_accept(search, move);
        search_write(search, label_grid_item(search, half, queue->layer + 1, queue->next++),
                     square_pack(to));
    } else if (step->event == EVENT_SEEN &&
               label_grid_has(search, to, CELL_FROM_GOAL) != (half == 1)) {
        /* The halves held every square within their depths and shared none, so no path is as short
         * as those depths together. This one is at most a move longer. */
        step->event = EVENT_MET;
        label_grid_arrive(search, (int32_t)queue->layer + 1 + label_grid_label(search, to));
    }
}

static void end_layer(Search *search, Layers *queue)
{
    search_end_step(search, GRAIN_LAYER);
    *queue = (Layers){.layer = queue->layer + 1, .front = queue->next};
    search->now.knight.turn = (search->now.knight.turn + 1) % half_count(&search->problem);
    if (queue->front == 0) {
        search_conclude(search, SEARCH_EXHAUSTED);
    }
}

static void breadth_tick(Search *search)
{
    KnightMoment *knight = &search->now.knight;
    Layers *queue = &knight->halves[knight->turn];
    if (knight->untried == 0) {
        const uint32_t *first =
            label_grid_item(search, knight->turn, queue->layer, queue->served++);
        label_grid_take(search, square_unpack(*first));
    }
    if (knight->untried != 0) {
        try_move(search, knight->turn, queue);
    }
    if (knight->untried == 0 && !search->now.finished) {
        search_end_step(search, GRAIN_SQUARE);
        if (queue->served == queue->front) {
            end_layer(search, queue);
        }
    }
}

static void breadth_agenda(const Search *search, bool from_goal, Agenda *agenda)
{
    const Layers *queue = &search->now.knight.halves[from_goal];
    const uint32_t in_front = queue->front - queue->served;
    agenda->length = in_front + queue->next;
    for (uint32_t i = 0; i < MIN(agenda->length, AGENDA_MOST_LISTED); i++) {
        const uint32_t layer = queue->layer + (i >= in_front);
        const uint32_t index = i < in_front ? queue->served + i : i - in_front;
        agenda_list(agenda, square_unpack(*label_grid_item(search, from_goal, layer, index)),
                    (int32_t)layer);
    }
}

static QuizMarking breadth_judge(const Search *search, Square answer)
{
    const KnightMoment *knight = &search->now.knight;
    return label_grid_judge(search, answer, label_grid_label(search, answer),
                            (int32_t)knight->halves[knight->turn].layer);
}

bool search_goal_half_is_next(const Search *search)
{
    g_assert(search->problem.kind == SEARCH_BIDIRECTIONAL);
    const KnightMoment *knight = &search->now.knight;
    const Layers *queue = &knight->halves[knight->turn];
    return (knight->turn == 1) == (queue->served < queue->front);
}

const Stepper BREADTH_STEPPER = {
    .words = breadth_words,
    .start = breadth_start,
    .tick = breadth_tick,
    .cell = label_grid_cell,
    .agenda = breadth_agenda,
    .poised = label_grid_poised,
    .judge = breadth_judge,
};
