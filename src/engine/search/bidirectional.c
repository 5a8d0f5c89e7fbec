/* Breadth-first search from both ends in turn, a whole layer at a time. */
#include "layer_queue.h"

static size_t bidirectional_words(const SearchProblem *problem)
{
    return label_grid_words(problem, 2);
}

static void bidirectional_start(Search *search)
{
    const Journey *journey = &search->problem.journey;
    if (label_grid_start(search)) {
        label_grid_label_end(search, journey->goal, CELL_FROM_GOAL);
        layer_queue_open(search, 0, journey->start);
        layer_queue_open(search, 1, journey->goal);
    }
}

static void bidirectional_tick(Search *search)
{
    KnightState *knight = &search->now.knight;
    SearchStep *step = &search->now.step;
    layer_queue_try(search);
    const Square to = step->focus.tried;
    if (step->event == EVENT_SEEN &&
        label_grid_has(search, to, CELL_FROM_GOAL) != (knight->turn == 1)) {
        /* The halves held every square within their depths and shared none, so no path is as short
         * as those depths together. This one is at most a move longer. */
        step->event = EVENT_MET;
        label_grid_arrive(search,
                          label_grid_label(search, knight->at) + 1 + label_grid_label(search, to));
    }
    if (layer_queue_end_steps(search)) {
        knight->turn = 1 - knight->turn;
    }
}

static const AgendaCode LISTING = {
    {
        "two queues ← start, goal",
        "in turn, while neither is empty",
        "  for each u of the front layer",
        "    for each move from u to v",
        "      if the other saw v: stop",
        "      if v is new",
        "        v.parent ← u; add it",
        "trace parents back to both ends",
    },
    .stop = 4,
    .test = 5,
    .add = 6,
    .taken = "is taken from the front of its queue",
};

static LineRuns bidirectional_lines(const Search *search)
{
    return knight_text_lines(&LISTING, search);
}

static Pseudocode bidirectional_code(const Search *search, Grain grain)
{
    return knight_text_code(&LISTING, search, grain);
}

static char *bidirectional_sentence(const Search *search, Grain grain)
{
    const Journey *journey = &search->problem.journey;
    const SearchStep *step = &search->now.step;
    if (step->event == EVENT_MET) {
        return g_strdup_printf("The two halves meet at %s: the shortest path is %s.",
                               square_name(step->focus.tried).text,
                               count_name(search_path_length(search), "move").text);
    }
    if (search->now.status == SEARCH_FOUND) {
        return knight_text_end(search, "queue");
    }
    if (search->now.finished) {
        const bool from_goal = label_grid_has(search, step->focus.current, CELL_FROM_GOAL);
        return g_strdup_printf("The %s's queue is empty and the halves never met: no path to %s.",
                               from_goal ? "goal" : "start", square_name(journey->goal).text);
    }
    if (step->event == EVENT_START) {
        return g_strdup_printf("One queue starts with %s, and the other with the goal, %s.",
                               square_name(journey->start).text, square_name(journey->goal).text);
    }
    return layer_queue_sentence(search, grain);
}

static const char *bidirectional_question(const Search *search)
{
    return search_goal_half_is_next(search)
               ? "It is the goal's turn. Which square leaves its queue next?"
               : "It is the start's turn. Which square leaves its queue next?";
}

static const Stepper *bidirectional_stepper(G_GNUC_UNUSED const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = bidirectional_words,
        .start = bidirectional_start,
        .tick = bidirectional_tick,
        .cell = label_grid_cell,
        .agenda = layer_queue_agenda,
        .frontier = layer_queue_frontier,
        .code = bidirectional_code,
        .lines = bidirectional_lines,
        .sentence = bidirectional_sentence,
        .question = bidirectional_question,
        .ready = label_grid_between_squares,
        .judge = layer_queue_judge,
    };
    return &STEPPER;
}

const SearchKind SEARCH_BIDIRECTIONAL = {
    .name = "bidirectional",
    .title = "Bidirectional search",
    .short_title = "Bidirectional",
    .about = "Spreads from both ends until they meet",
    .agendas = {"Start", "Goal"},
    .moves_knight = true,
    .compared = true,
    .finds_shortest = true,
    .by_layers = true,
    .stepper = bidirectional_stepper,
};
