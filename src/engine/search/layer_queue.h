/* The queue of a breadth-first search, kept as the layer being served and the layer after it. Half
 * 0 grows from the start, and half 1 from the goal. */
#pragma once

#include "knight_text.h"

/* Starts that half's queue with one square, which is labelled already. */
void layer_queue_open(Search *search, uint32_t half, Square end);

static inline Layers *layer_queue_in_turn(Search *search)
{
    return &search->now.knight.halves[search->now.knight.turn];
}

/* Takes a square from the front if none is being expanded. False if it has no move to try. */
static inline bool layer_queue_serve(Search *search)
{
    KnightState *knight = &search->now.knight;
    if (knight->untried == 0) {
        Layers *queue = layer_queue_in_turn(search);
        const uint32_t *front =
            label_grid_item(search, knight->turn, queue->layer, queue->served++);
        label_grid_take(search, square_unpack(*front));
    }
    return knight->untried != 0;
}

/* Tries that move, and adds the square at the back if it is new. */
static inline void layer_queue_try_move(Search *search, uint32_t move)
{
    const uint32_t half = search->now.knight.turn;
    Layers *queue = layer_queue_in_turn(search);
    label_grid_try_move(search, move);
    if (search->now.step.event == EVENT_LABELLED) {
        label_grid_accept(search, move);
        search_write(search, label_grid_item(search, half, queue->layer + 1, queue->next++),
                     square_pack(search->now.step.focus.tried));
    }
}

/* Takes a square if need be, and tries its next move going clockwise. */
static inline void layer_queue_try(Search *search)
{
    if (layer_queue_serve(search)) {
        layer_queue_try_move(search, label_grid_next_move(search));
    }
}

/* Ends the square step if no move is left, and perhaps the layer. True if it ended the layer. */
static inline bool layer_queue_end_steps(Search *search)
{
    Layers *queue = layer_queue_in_turn(search);
    if (search->now.knight.untried != 0 || search->now.finished) {
        return false;
    }
    search_end_step(search, GRAIN_SQUARE);
    if (queue->served < queue->front) {
        return false;
    }
    search_end_step(search, GRAIN_LAYER);
    *queue = (Layers){.layer = queue->layer + 1, .front = queue->next};
    if (queue->front == 0) {
        search_conclude(search, SEARCH_EXHAUSTED);
    }
    return true;
}

void layer_queue_agenda(const Search *search, bool from_goal, Agenda *agenda);
void layer_queue_frontier(const Search *search, uint32_t most, Squares *squares);

/* Describes any step but the first and the last. */
char *layer_queue_sentence(const Search *search, Grain grain);

Judgement layer_queue_judge(const Search *search, Square answer, NextSquare next);
