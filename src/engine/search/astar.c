/* A* for any leaper. A move changes the estimate by exactly 1, so a square's key is its parent's or
 * 2 more. The heap is therefore two stacks: the least key, and the next. */
#include "knight_text.h"

/* How many entries the agenda looks at, from each end of a stack, to find those that are still
 * waiting. */
enum { ENTRIES_SCANNED = 1024 };

/* What the heap is ordered by: the label plus the estimate, rounded up to the parity that the
 * length of every path has. */
static int32_t key_of(const Search *search, Square square)
{
    const int32_t key =
        label_grid_label(search, square) + journey_least_moves(&search->problem.journey, square);
    return key + (key + (int32_t)search->knight.parity) % 2;
}

static int32_t astar_estimate(const Search *search, Square square)
{
    return key_of(search, square) - label_grid_label(search, square);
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
    const uint32_t key = (uint32_t)key_of(search, square);
    uint32_t *count = key == heap->layer ? &heap->front : &heap->next;
    search->now.knight.waiting_next += key != heap->layer;
    search_write(search, entry(search, key, (*count)++), square_pack(square));
}

static void astar_start(Search *search)
{
    const Journey *journey = &search->problem.journey;
    search->knight.parity = journey_parity(journey);
    if (label_grid_start(search)) {
        search->knight.list_words *= 2;
        search->knight.lists[0] = journal_carve(&search->journal, search->knight.list_words);
        search->now.knight.halves[0].layer = (uint32_t)key_of(search, journey->start);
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
        search->now.knight.waiting_next--;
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

/* Pops the entries that were left behind by squares whose keys fell. */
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
        search->now.knight.waiting_next = 0;
        drop_old_entries(search);
    }
    if (search->now.knight.waiting == 0) {
        search_conclude(search, SEARCH_EXHAUSTED);
    }
}

static void astar_tick(Search *search)
{
    KnightState *knight = &search->now.knight;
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

/* The square of an entry, or SQUARE_NONE if it has been expanded or its key has fallen. */
static Square waiting_square(const Search *search, uint32_t key, uint32_t index)
{
    const Square square = square_unpack(*entry(search, key, index));
    const bool waits =
        !label_grid_has(search, square, CELL_DONE) && key_of(search, square) == (int32_t)key;
    return waits ? square : SQUARE_NONE;
}

/* Lists the squares near the top of a stack, and then those near its bottom. */
static void list_stack(const Search *search, uint32_t key, uint32_t entries, uint32_t length,
                       Agenda *agenda)
{
    uint32_t from_top = 0;
    uint32_t unread = entries;
    while (unread > 0 && from_top < AGENDA_END_ITEMS && entries - unread < ENTRIES_SCANNED) {
        const Square square = waiting_square(search, key, --unread);
        if (square_exists(square)) {
            agenda_list(agenda, square, (int32_t)key, agenda->length + from_top++);
        }
    }
    Square bottom[AGENDA_END_ITEMS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < MIN(unread, ENTRIES_SCANNED) && count < AGENDA_END_ITEMS; i++) {
        bottom[count] = waiting_square(search, key, i);
        count += square_exists(bottom[count]);
    }
    agenda->length += length;
    for (; count > 0; count--) {
        agenda_list(agenda, bottom[count - 1], (int32_t)key, agenda->length - count);
    }
}

static void astar_agenda(const Search *search, G_GNUC_UNUSED bool from_goal, Agenda *agenda)
{
    const KnightState *knight = &search->now.knight;
    const Layers *heap = &knight->halves[0];
    list_stack(search, heap->layer, heap->front, knight->waiting - knight->waiting_next, agenda);
    list_stack(search, heap->layer + 2, heap->next, knight->waiting_next, agenda);
}

static void astar_frontier(const Search *search, uint32_t most, Squares *squares)
{
    const Layers *heap = &search->now.knight.halves[0];
    label_grid_sample(search, 0, heap->layer / 2, 0, heap->front, most / 2, squares);
    label_grid_sample(search, 0, heap->layer / 2 + 1, 0, heap->next, most / 2, squares);
}

static const AgendaCode LISTING = {
    {
        "heap ← start",
        "while the heap is not empty",
        "  u ← least moves + estimate",
        "  for each move from u to v",
        "    if v is new, or nearer by u",
        "      v.parent ← u; add it",
        "      if v is the goal: stop",
        "trace parents back from the goal",
    },
    .test = 4,
    .add = 5,
    .stop = 6,
    .taken = "has the least key, so it is taken from the heap",
};

static LineRuns astar_lines(const Search *search)
{
    return knight_text_lines(&LISTING, search);
}

static Pseudocode astar_code(const Search *search, Grain grain)
{
    return knight_text_code(&LISTING, search, grain);
}

static char *say_move(const Search *search)
{
    const SearchStep *step = &search->now.step;
    const Square to = step->focus.tried;
    if (step->event == EVENT_LABELLED) {
        return g_strdup_printf("%s is new: %s, and at least %d more, so its key is %d.",
                               square_name(to).text, knight_text_moves(search, to).text,
                               astar_estimate(search, to), key_of(search, to));
    }
    if (step->event == EVENT_IMPROVED) {
        return g_strdup_printf("%s is nearer by way of %s: %s, so its key falls to %d.",
                               square_name(to).text, square_name(step->focus.current).text,
                               knight_text_moves(search, to).text, key_of(search, to));
    }
    return knight_text_refusal(search);
}

static char *astar_sentence(const Search *search, Grain grain)
{
    const SearchStep *step = &search->now.step;
    const Square start = search->problem.journey.start;
    const Square square = step->focus.current;
    if (search->now.finished) {
        return knight_text_end(search, "heap");
    }
    if (step->event == EVENT_START) {
        return g_strdup_printf("The heap starts with %s, at least %s from the goal.",
                               square_name(start).text,
                               count_name((uint64_t)key_of(search, start), "move").text);
    }
    if (grain == GRAIN_MOVE || !step_ends(step, GRAIN_SQUARE)) {
        return say_move(search);
    }
    if (grain == GRAIN_LAYER && step_ends(step, GRAIN_LAYER)) {
        return g_strdup_printf("Every square with key %d is expanded, so no path is that short.",
                               key_of(search, square));
    }
    g_autofree char *outcomes = knight_text_outcomes(search);
    return g_strdup_printf("%s has the least key, %d+%d, and finds %s.", square_name(square).text,
                           label_grid_label(search, square), astar_estimate(search, square),
                           outcomes);
}

static const char *astar_question(G_GNUC_UNUSED const Search *search)
{
    return "Which square leaves the heap next? Among equal keys, the newest goes first.";
}

static Judgement astar_judge(const Search *search, Square answer, NextSquare next)
{
    const Word name = square_name(answer);
    Judgement wrong;
    if (!knight_text_is_waiting(search, answer, &wrong)) {
        return wrong;
    }
    const int32_t key = key_of(search, answer);
    const int32_t least = key_of(search, next.square);
    if (key > least) {
        return judgement(ANSWER_WRONG, "%s has key %d, and the least is %d", name.text, key, least);
    }
    if (!square_equal(answer, next.square)) {
        return judgement(ANSWER_ALLOWED, "%s has the same key and was added after %s",
                         square_name(next.square).text, name.text);
    }
    return judgement(ANSWER_RIGHT, "%s is the newest square with the least key", name.text);
}

static const Stepper *astar_stepper(G_GNUC_UNUSED const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = astar_words,
        .start = astar_start,
        .tick = astar_tick,
        .cell = label_grid_cell,
        .agenda = astar_agenda,
        .estimate = astar_estimate,
        .frontier = astar_frontier,
        .code = astar_code,
        .lines = astar_lines,
        .sentence = astar_sentence,
        .question = astar_question,
        .ready = label_grid_between_squares,
        .judge = astar_judge,
    };
    return &STEPPER;
}

const SearchKind SEARCH_ASTAR = {
    .name = "astar",
    .title = "A* search",
    .short_title = "A*",
    .about = "Heads for the goal, by an estimate",
    .agendas = {"Heap"},
    .moves_knight = true,
    .compared = true,
    .finds_shortest = true,
    .stepper = astar_stepper,
};
