#include "layer_queue.h"

void layer_queue_open(Search *search, uint32_t half, Square end)
{
    search->knight.lists[half] = journal_carve(&search->journal, search->knight.list_words);
    search_write(search, label_grid_item(search, half, 0, 0), square_pack(end));
    search->now.knight.halves[half].front = 1;
}

/* The turn passes once the half whose turn it is has served its whole layer. */
bool search_goal_half_is_next(const Search *search)
{
    const KnightState *knight = &search->now.knight;
    const Layers *queue = &knight->halves[knight->turn];
    const uint32_t half = queue->served < queue->front ? knight->turn : 1 - knight->turn;
    return search_kind_has_halves(search->problem.kind) && half == 1;
}

static void list_layer(const Search *search, bool from_goal, uint32_t layer, uint32_t first,
                       uint32_t length, Agenda *agenda)
{
    for (uint32_t i = 0; i < length; i = agenda_next_index(i, length)) {
        const uint32_t *item = label_grid_item(search, from_goal, layer, first + i);
        agenda_list(agenda, square_unpack(*item), (int32_t)layer, agenda->length + i);
    }
    agenda->length += length;
}

void layer_queue_agenda(const Search *search, bool from_goal, Agenda *agenda)
{
    const Layers *queue = &search->now.knight.halves[from_goal];
    list_layer(search, from_goal, queue->layer, queue->served, queue->front - queue->served,
               agenda);
    list_layer(search, from_goal, queue->layer + 1, 0, queue->next, agenda);
}

void layer_queue_frontier(const Search *search, uint32_t most, Squares *squares)
{
    for (uint32_t half = 0; half < 2; half++) {
        const Layers *queue = &search->now.knight.halves[half];
        label_grid_sample(search, half, queue->layer, queue->served, queue->front, most / 4,
                          squares);
        label_grid_sample(search, half, queue->layer + 1, 0, queue->next, most / 4, squares);
    }
}

char *layer_queue_sentence(const Search *search, Grain grain)
{
    const SearchStep *step = &search->now.step;
    const Word from = square_name(step->focus.current);
    const bool from_goal = label_grid_has(search, step->focus.current, CELL_FROM_GOAL);
    if (grain == GRAIN_LAYER && step_ends(step, GRAIN_LAYER)) {
        const Layers *queue = &search->now.knight.halves[from_goal];
        return g_strdup_printf("Layer %u is expanded: %s %s %s from the %s.", queue->layer - 1,
                               count_name(queue->front, "square").text,
                               queue->front == 1 ? "is" : "are",
                               count_name(queue->layer, "move").text, from_goal ? "goal" : "start");
    }
    if (grain != GRAIN_MOVE && step_ends(step, GRAIN_SQUARE)) {
        g_autofree char *outcomes = knight_text_outcomes(search);
        return g_strdup_printf("%s leaves the %squeue and finds %s.", from.text,
                               from_goal ? "goal's " : "", outcomes);
    }
    if (step->event != EVENT_LABELLED) {
        return knight_text_refusal(search);
    }
    return g_strdup_printf("%s is new: %s%s, by way of %s.", square_name(step->focus.tried).text,
                           knight_text_moves(search, step->focus.tried).text,
                           from_goal ? " from the goal" : "", from.text);
}

Judgement layer_queue_judge(const Search *search, Square answer, NextSquare next)
{
    const Word name = square_name(answer);
    const SearchCell cell = label_grid_cell(search, answer);
    const SearchCell front = label_grid_cell(search, next.square);
    Judgement wrong;
    if (!knight_text_is_waiting(search, answer, &wrong)) {
        return wrong;
    }
    if (cell.from_goal != front.from_goal) {
        return judgement(ANSWER_WRONG, "%s waits in the other queue", name.text);
    }
    if (cell.label > front.label) {
        return judgement(ANSWER_WRONG, "%s is in layer %d, behind all of layer %d", name.text,
                         cell.label, front.label);
    }
    if (!square_equal(answer, next.square)) {
        return judgement(ANSWER_ALLOWED, "%s is in the same layer and joined the queue before %s",
                         square_name(next.square).text, name.text);
    }
    return judgement(ANSWER_RIGHT, "%s has waited longest, so it is at the front", name.text);
}
