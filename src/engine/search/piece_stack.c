#include "piece_stack.h"

void piece_stack_placed(Search *search, Square square, Square partner)
{
    SearchState *now = &search->now;
    now->step.event = EVENT_PLACED;
    now->step.focus = (SearchFocus){square, square, true, SQUARE_NONE};
    now->step.other = partner;
    now->counters.visited++;
    piece_stack_log(search, square, 0);
}

void piece_stack_lifted(Search *search, Square square)
{
    SearchState *now = &search->now;
    piece_stack_log(search, square, LOG_LIFTED | (now->status == SEARCH_FOUND ? LOG_SOLVED : 0));
    now->status = SEARCH_RUNNING;
    now->step.event = EVENT_LIFTED;
    now->step.focus = (SearchFocus){square, SQUARE_NONE, false, SQUARE_NONE};
    now->step.other = SQUARE_NONE;
    now->step.dead_end = now->placement.dead_end;
    now->placement.dead_end.kind = DEAD_END_NONE;
    now->counters.backtracks++;
    search_end_step(search, GRAIN_LAYER);
}

void piece_stack_solved(Search *search)
{
    search->now.status = SEARCH_FOUND;
    search->now.counters.solutions++;
    search->now.finished = search->problem.stops_at_first;
    piece_stack_dead_end(search, (DeadEnd){.kind = DEAD_END_SOLUTION});
}

void piece_stack_dead_end(Search *search, DeadEnd dead_end)
{
    search->now.placement.dead_end = dead_end;
    if (search->now.step.event != EVENT_LIFTED) {
        search->now.step.dead_end = dead_end;
    }
    if (piece_list_has_only_given(search)) {
        search_conclude(search, SEARCH_EXHAUSTED);
    }
}

void piece_stack_agenda(const Search *search, G_GNUC_UNUSED bool from_goal, Agenda *agenda)
{
    const uint32_t count = search->now.placement.count;
    agenda->length = count - search->placement.given;
    for (uint32_t i = 0; i < agenda->length; i = agenda_next_index(i, agenda->length)) {
        agenda_list(agenda, piece_list_square(search, count - i), 0, i);
    }
}

enum { LINE_HEADING, LINE_SOLVED, LINE_LOOP, LINE_LIFT = STACK_CODE_LINES - 1 };

Pseudocode piece_stack_code(const StackCode *listing, const Search *search, Grain grain)
{
    const SearchStep *step = &search->now.step;
    Pseudocode code = {listing->lines, STACK_CODE_LINES, 0, LINE_HEADING};
    if (step->event == EVENT_LIFTED) {
        code.current = LINE_LIFT;
    } else if (step->event == EVENT_PLACED) {
        const bool cut = step->dead_end.kind != DEAD_END_NONE;
        code.ran =
            lines_between(LINE_LOOP, MAX(listing->place, cut ? listing->cut : listing->recurse));
        code.current = cut ? listing->cut : listing->place;
        /* A square step stops once the next rank is begun, and a move step just before that. */
        if (!cut && grain != GRAIN_MOVE) {
            code.current = listing->recurse;
        }
    } else if (square_exists(step->focus.tried)) {
        code.ran = lines_between(LINE_LOOP, listing->refuse);
        code.current = listing->refuse;
    }
    if (search->now.status == SEARCH_FOUND) {
        code.current = LINE_SOLVED;
    } else if (search->now.finished && step->event != EVENT_BROKEN) {
        code.current = LINE_LOOP;
    }
    return code;
}
