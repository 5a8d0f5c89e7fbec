/* Replays somebody's trace: a breadth-first search that tries its moves in whichever order makes it
 * take the trace's squares. It goes on past the goal, and ends where the trace ends or goes wrong.
 */
#include "bfs.h"

static bool goal_is_labelled(const Search *search)
{
    return label_grid_label(search, search->problem.journey.goal) >= 0;
}

/* Between two squares, ends the search unless the trace goes on with the front of the queue. */
static void compare_with_trace(Search *search)
{
    SearchState *now = &search->now;
    const Squares *trace = search->problem.trace;
    const Square goal = search->problem.journey.goal;
    const Layers *queue = &now->knight.halves[0];
    const uint64_t taken = now->counters.steps[GRAIN_SQUARE];
    const bool waits = queue->served < queue->front;
    bool correct = goal_is_labelled(search) || !waits;
    if (taken < trace->len) {
        const Square next = squares_at(trace, (guint)taken);
        if (waits && square_equal(next, square_unpack(*label_grid_item(search, 0, queue->layer,
                                                                       queue->served)))) {
            return;
        }
        /* A search that returns on seeing the goal may print it last, ahead of its turn. */
        correct = taken + 1 == trace->len && square_equal(next, goal) &&
                  square_equal(search_parent(search, goal), now->knight.at);
    }
    if (!step_ends(&now->step, GRAIN_LAYER)) {
        search_end_step(search, GRAIN_LAYER);
    }
    if (correct && goal_is_labelled(search)) {
        now->knight.path_length = (uint32_t)label_grid_label(search, goal);
        search_succeed(search);
    } else {
        search_conclude(search, correct ? SEARCH_EXHAUSTED : SEARCH_GAVE_UP);
    }
}

static void replay_start(Search *search)
{
    label_grid_open(search);
    layer_queue_open(search, 0, search->problem.journey.start);
    compare_with_trace(search);
}

/* The Kth square to join a queue is the Kth to leave it, so the trace says which must join next.
 * Moves that add nothing keep their clockwise places. */
static uint32_t choose_move(const Search *search)
{
    const Squares *trace = search->problem.trace;
    const uint64_t joined = search->now.counters.visited;
    const Square wanted = joined < trace->len ? squares_at(trace, (guint)joined) : SQUARE_NONE;
    for (uint32_t moves = search->now.knight.untried; moves != 0; moves &= moves - 1) {
        const uint32_t move = (uint32_t)__builtin_ctz(moves);
        const Square to = leaper_land(search->now.knight.at, search->knight.moves[move]);
        if (square_equal(to, wanted) || *label_grid_word(search, to) != CELL_UNSEEN) {
            return move;
        }
    }
    return label_grid_next_move(search);
}

static void replay_tick(Search *search)
{
    if (layer_queue_serve(search)) {
        layer_queue_try_move(search, choose_move(search));
    }
    layer_queue_end_steps(search);
    if (step_ends(&search->now.step, GRAIN_SQUARE)) {
        compare_with_trace(search);
    }
}

static Fan replay_fan(const Search *search)
{
    const SearchFocus focus = search->now.step.focus;
    Fan fan = {.from = focus.current};
    if (!square_exists(focus.tried)) {
        return fan;
    }
    for (uint32_t move = 0; move < search->knight.move_count; move++) {
        const Square to = leaper_land(fan.from, search->knight.moves[move]);
        if (square_on_board(to, search->problem.journey.size) &&
            (search->now.knight.untried >> move & 1) == 0 && !square_equal(to, focus.tried)) {
            label_grid_extend_fan(search, &fan, to);
        }
    }
    label_grid_extend_fan(search, &fan, focus.tried);
    return fan;
}

static const AgendaCode LISTING = {
    {
        "queue ← start",
        "while the trace goes on",
        "  u ← take from the front",
        "  for each move from u to v",
        "    if v is new",
        "      v.parent ← u",
        "      add v at the back",
        "trace parents back from the goal",
    },
    .test = 4,
    .add = 5,
    .stop = 6,
};

static Pseudocode replay_code(const Search *search, Grain grain)
{
    enum { LOOP = 1, TAKE = 2 };
    Pseudocode code = knight_text_code(&LISTING, search, grain);
    if (search->now.finished) {
        code.ran = 0;
        code.current = search->now.status == SEARCH_GAVE_UP ? TAKE : LOOP;
    }
    return code;
}

static char *replay_sentence(const Search *search, Grain grain)
{
    const Word taken = count_name(search->now.counters.steps[GRAIN_SQUARE], "step");
    if (search->now.status == SEARCH_GAVE_UP) {
        return g_strdup_printf("The trace goes wrong after %s.", taken.text);
    }
    if (search->now.status == SEARCH_FOUND) {
        return g_strdup_printf("The trace ends, and has found %s in %s.",
                               square_name(search->problem.journey.goal).text,
                               count_name(search_path_length(search), "move").text);
    }
    return bfs_sentence(search, grain);
}

static const char *replay_question(G_GNUC_UNUSED const Search *search)
{
    return "Which square leaves the queue next? Moves are tried in the trace's order.";
}

static const Stepper *replay_stepper(const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = bfs_words,
        .start = replay_start,
        .tick = replay_tick,
        .cell = label_grid_cell,
        .agenda = layer_queue_agenda,
        .frontier = layer_queue_frontier,
        .fan = replay_fan,
        .code = replay_code,
        .sentence = replay_sentence,
        .question = replay_question,
        .ready = label_grid_between_squares,
        .judge = layer_queue_judge,
    };
    return problem->trace != NULL && problem->trace->len > 0 ? &STEPPER : NULL;
}

const SearchKind SEARCH_TRACE = {
    .name = "trace",
    .title = "BFS in the trace's order",
    .short_title = "Trace",
    .about = "Replays the BFS of your own program",
    .agendas = {"Queue"},
    .needs = "a trace: open one with --trace FILE",
    .moves_knight = true,
    .finds_shortest = true,
    .by_layers = true,
    .replays = true,
    .stepper = replay_stepper,
};
