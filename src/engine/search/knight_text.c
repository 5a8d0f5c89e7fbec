#include "knight_text.h"

enum { LINE_START, LINE_LOOP, LINE_TAKE, LINE_MOVE };

Word knight_text_moves(const Search *search, Square square)
{
    return count_name((uint64_t)label_grid_label(search, square), "move");
}

char *knight_text_end(const Search *search, const char *agenda)
{
    const Word goal = square_name(search->problem.journey.goal);
    if (search->now.status != SEARCH_FOUND) {
        const Word seen = count_name(search->now.counters.visited, "square");
        return g_strdup_printf("The %s is empty after %s: there is no path to %s.", agenda,
                               seen.text, goal.text);
    }
    if (search->now.step.event == EVENT_START) {
        return g_strdup("The start is the goal: 0 moves.");
    }
    const bool shortest = search->problem.kind->finds_shortest;
    return g_strdup_printf("%s is the goal: the %s %s.", goal.text,
                           shortest ? "shortest path is" : "first path found takes",
                           count_name(search_path_length(search), "move").text);
}

char *knight_text_refusal(const Search *search)
{
    const Square to = search->now.step.focus.tried;
    if (search->now.step.event == EVENT_WALL) {
        return g_strdup_printf("%s is a wall, so the knight cannot land there.",
                               square_name(to).text);
    }
    return g_strdup_printf("%s is skipped: it was seen before, at %s.", square_name(to).text,
                           knight_text_moves(search, to).text);
}

char *knight_text_outcomes(const Search *search)
{
    const Fan fan = search_fan(search);
    uint32_t counts[FAN_WALL + 1] = {0};
    for (uint32_t i = 0; i < fan.count; i++) {
        counts[fan.moves[i].outcome]++;
    }
    GString *text = g_string_new("no new square");
    if (counts[FAN_NEW] > 0) {
        g_string_assign(text, count_name(counts[FAN_NEW], "new square").text);
    }
    if (counts[FAN_SEEN] > 0) {
        g_string_append_printf(text, ", %u seen", counts[FAN_SEEN]);
    }
    if (counts[FAN_WALL] > 0) {
        g_string_append_printf(text, ", %s", count_name(counts[FAN_WALL], "wall").text);
    }
    return g_string_free(text, FALSE);
}

Pseudocode knight_text_code(const AgendaCode *listing, const Search *search, Grain grain)
{
    const SearchStep *step = &search->now.step;
    Pseudocode code = {listing->lines, AGENDA_CODE_LINES, 0, LINE_START};
    if (step->event == EVENT_START) {
        return code;
    }
    const bool whole_square = grain != GRAIN_MOVE && step_ends(step, GRAIN_SQUARE);
    const bool whole_layer = grain == GRAIN_LAYER && step_ends(step, GRAIN_LAYER);
    const bool adds = whole_square ? step->gained > 0 : step->focus.accepted;

    uint32_t last = adds || whole_layer ? MAX(listing->add, listing->stop) : listing->test;
    code.current = adds ? listing->add : listing->test;
    if (search->now.status == SEARCH_FOUND) {
        last = code.current = listing->stop;
    } else if (whole_layer || search->now.finished) {
        code.current = LINE_LOOP;
    } else if (whole_square) {
        code.current = LINE_TAKE;
    } else if (step->event == EVENT_WALL) {
        last = code.current = LINE_MOVE;
    }
    const bool took = whole_square || search_fan(search).count <= 1;
    code.ran = lines_between(took ? LINE_LOOP : LINE_MOVE, last);
    return code;
}

G_GNUC_PRINTF(4, 5)
static void add_run(LineRuns *runs, uint32_t line, StepPhase phase, const char *format, ...)
{
    LineRun *run = &runs->runs[runs->count++];
    *run = (LineRun){.line = line, .phase = phase};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(run->sentence, sizeof run->sentence, format, arguments);
    va_end(arguments);
}

/* The three lines that deal with the square that a move has reached. */
static void add_tests(LineRuns *runs, const AgendaCode *listing, const Search *search)
{
    const SearchStep *step = &search->now.step;
    const Word to = square_name(step->focus.tried);
    const bool found = search->now.status == SEARCH_FOUND;
    const bool stop_first = listing->stop < listing->test;
    if (stop_first && !found) {
        add_run(runs, listing->stop, PHASE_MOVE_CHOSEN, "The other half has not seen %s.", to.text);
    }
    if (!step->focus.accepted) {
        g_autofree char *refusal = knight_text_refusal(search);
        add_run(runs, listing->test, PHASE_COMPLETE, "%s", refusal);
    } else if (step->event != EVENT_MET) {
        add_run(runs, listing->test, PHASE_MOVE_CHOSEN, "%s %s.", to.text,
                step->event == EVENT_IMPROVED ? "is nearer this way"
                                              : "has no label yet, so it is new");
        add_run(runs, listing->add, PHASE_COMPLETE,
                "%s gets the label %d and the parent %s, and waits its turn.", to.text,
                label_grid_label(search, step->focus.tried), square_name(step->focus.current).text);
    }
    if (found) {
        add_run(runs, listing->stop, PHASE_COMPLETE, "%s", "");
    } else if (!stop_first && step->focus.accepted) {
        add_run(runs, listing->stop, PHASE_COMPLETE, "%s is not the goal.", to.text);
    }
}

LineRuns knight_text_lines(const AgendaCode *listing, const Search *search)
{
    const SearchStep *step = &search->now.step;
    LineRuns runs = {0};
    if (!square_exists(step->focus.tried)) {
        return runs;
    }
    const Word from = square_name(step->focus.current);
    const bool first = search_fan(search).count == 1;
    if (first) {
        add_run(&runs, LINE_TAKE, PHASE_SQUARE_TAKEN, "%s %s.", from.text, listing->taken);
    }
    if (step->event == EVENT_WALL) {
        g_autofree char *refusal = knight_text_refusal(search);
        add_run(&runs, LINE_MOVE, PHASE_COMPLETE, "%s", refusal);
    } else {
        add_run(&runs, LINE_MOVE, PHASE_MOVE_CHOSEN, "The %s move from %s goes to %s.",
                first ? "first" : "next", from.text, square_name(step->focus.tried).text);
        add_tests(&runs, listing, search);
    }
    if (search->now.status == SEARCH_EXHAUSTED) {
        add_run(&runs, LINE_LOOP, PHASE_COMPLETE, "%s", "");
    } else if (!search->now.finished && step_ends(step, GRAIN_SQUARE)) {
        add_run(&runs, LINE_LOOP, PHASE_COMPLETE,
                "%s has no more moves. Others are waiting, so the loop goes on.", from.text);
    }
    return runs;
}

bool knight_text_is_waiting(const Search *search, Square answer, Judgement *wrong)
{
    const uint32_t cell = *label_grid_word(search, answer);
    const char *fault = "has had its turn";
    if (cell == CELL_WALL) {
        fault = "is a wall";
    } else if (cell == CELL_UNSEEN) {
        fault = "has not been reached yet";
    }
    *wrong = judgement(ANSWER_WRONG, "%s %s", square_name(answer).text, fault);
    return label_grid_cell(search, answer).visit == VISIT_FRONTIER;
}
