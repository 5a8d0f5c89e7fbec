/* Breadth-first search from the start. */
#include "bfs.h"

size_t bfs_words(const SearchProblem *problem)
{
    return label_grid_words(problem, 1);
}

static void bfs_start(Search *search)
{
    if (label_grid_start(search)) {
        layer_queue_open(search, 0, search->problem.journey.start);
    }
}

static void bfs_tick(Search *search)
{
    layer_queue_try(search);
    layer_queue_end_steps(search);
}

static const AgendaCode LISTING = {
    {
        "queue ← start",
        "while the queue is not empty",
        "  u ← take from the front",
        "  for each move from u to v",
        "    if v is new",
        "      v.parent ← u; add at back",
        "      if v is the goal: stop",
        "trace parents back from the goal",
    },
    .test = 4,
    .add = 5,
    .stop = 6,
    .taken = "has waited longest, so it is taken from the front",
};

static LineRuns bfs_lines(const Search *search)
{
    return knight_text_lines(&LISTING, search);
}

static Pseudocode bfs_code(const Search *search, Grain grain)
{
    return knight_text_code(&LISTING, search, grain);
}

char *bfs_sentence(const Search *search, Grain grain)
{
    if (search->now.finished) {
        return knight_text_end(search, "queue");
    }
    if (search->now.step.event == EVENT_START) {
        return g_strdup_printf("The queue starts with %s, at 0 moves.",
                               square_name(search->problem.journey.start).text);
    }
    return layer_queue_sentence(search, grain);
}

static const char *bfs_question(G_GNUC_UNUSED const Search *search)
{
    return "Which square leaves the queue next? Moves are tried clockwise from the top.";
}

static const Stepper *bfs_stepper(G_GNUC_UNUSED const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = bfs_words,
        .start = bfs_start,
        .tick = bfs_tick,
        .cell = label_grid_cell,
        .agenda = layer_queue_agenda,
        .frontier = layer_queue_frontier,
        .code = bfs_code,
        .lines = bfs_lines,
        .sentence = bfs_sentence,
        .question = bfs_question,
        .ready = label_grid_between_squares,
        .judge = layer_queue_judge,
    };
    return &STEPPER;
}

const SearchKind SEARCH_BFS = {
    .name = "bfs",
    .title = "Breadth-first search",
    .short_title = "BFS",
    .about = "Spreads in layers, for a shortest path",
    .agendas = {"Queue"},
    .moves_knight = true,
    .compared = true,
    .finds_shortest = true,
    .by_layers = true,
    .stepper = bfs_stepper,
};
