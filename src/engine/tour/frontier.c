/* The frontier method, as in Knuth's SIMPATH. The sweep takes the squares in order and chooses each
 * one's moves to later squares. The moves chosen so far form pieces of the tour, and all that
 * matters for the rest is where those pieces end among the next few squares. Choices that agree on
 * that are one state, which carries their number. */
#include "frontier.h"

#include "engine/path/move_graph.h"
#include "engine/puzzle/symmetry.h"
#include "engine/state_table.h"

#include <string.h>

/* The squares that a state describes. With one more byte, they fill four words. */
enum { WINDOW = 31 };

/* What a square of the window has: no move yet, two, or one. The piece of a square with one move
 * has its other end at an end of the tour, or at the square whose place is the value less MATE. */
enum { UNTOUCHED, FULL, TO_TOUR_END, MATE };

typedef struct {
    uint8_t squares[WINDOW]; /* the one being swept, and those after it */
    uint8_t free_ends;       /* the ends of the tour that any square may still become */
} State;

enum { STATE_WORDS = sizeof(State) / sizeof(Bits) };

/* The states at one square, and the number of ways to reach each. */
typedef struct {
    StateTable table;
    mp_limb_t *ways; /* by state */
    size_t limbs;    /* in each of those numbers */
} Frontier;

typedef struct {
    const MoveGraph *graph;
    bool closed;
    uint32_t ends[2];      /* the given ends, or UINT32_MAX */
    uint32_t at;           /* the square being swept */
    uint32_t last;         /* the last that is not a wall */
    uint8_t needs[WINDOW]; /* the moves that each square must have once this one is swept */
    Frontier next;
    size_t most_bytes;
    bool out_of_memory;
    mpz_ptr count;
} Sweep;

static mp_limb_t *ways_to(const Frontier *frontier, uint32_t state)
{
    return frontier->ways + state * frontier->limbs;
}

static void frontier_clear(Frontier *frontier)
{
    state_table_clear(&frontier->table);
    g_free(frontier->ways);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frontier, frontier_clear)

/* Makes room for that many states, if they fit in the memory that is allowed and available. */
static bool frontier_reserve(Frontier *frontier, size_t capacity, size_t most_bytes)
{
    enum { HASH_BYTES = 3 * sizeof(uint32_t) }; /* for each state, at most */
    const size_t ways_bytes = frontier->limbs * sizeof(mp_limb_t);
    if (capacity > most_bytes / (sizeof(State) + HASH_BYTES + ways_bytes)) {
        return false;
    }
    mp_limb_t *ways = g_try_realloc(frontier->ways, capacity * ways_bytes);
    if (ways == NULL) {
        return false;
    }
    frontier->ways = ways;
    return state_table_reserve(&frontier->table, (uint32_t)capacity);
}

/* Adds to the ways to reach a state at the next square. */
static void add_ways(Sweep *sweep, const State *state, mpz_srcptr ways)
{
    Frontier *next = &sweep->next;
    const uint32_t unused = next->table.count;
    if (unused == next->table.capacity && !sweep->out_of_memory) {
        sweep->out_of_memory = !frontier_reserve(next, unused + unused / 2 + 1, sweep->most_bytes);
    }
    if (sweep->out_of_memory) {
        return;
    }
    memcpy(state_table_key(&next->table, unused, STATE_WORDS), state, sizeof *state);
    const uint32_t number = state_table_add(&next->table, STATE_WORDS);
    mp_limb_t *sum = ways_to(next, number);
    if (number == unused) {
        mpn_zero(sum, (mp_size_t)next->limbs);
    }
    mpn_add(sum, sum, (mp_size_t)next->limbs, mpz_limbs_read(ways), (mp_size_t)mpz_size(ways));
}

static uint32_t moves_of(uint8_t value)
{
    if (value == UNTOUCHED) {
        return 0;
    }
    return value == FULL ? 2 : 1;
}

/* Moves the window on by a square, and keeps the state unless too many squares are left short. */
static void keep(Sweep *sweep, const State *state, mpz_srcptr ways)
{
    State next = {.free_ends = state->free_ends};
    uint32_t forced_ends = 0;
    for (size_t place = 1; place < WINDOW; place++) {
        const uint8_t value = state->squares[place];
        next.squares[place - 1] = value >= MATE ? value - 1 : value;
        forced_ends += sweep->needs[place] - MIN(sweep->needs[place], moves_of(value));
    }
    if (forced_ends <= state->free_ends) {
        add_ways(sweep, &next, ways);
    }
}

/* The last link has been made. It finishes a tour if it leaves no square out. */
static void finish(Sweep *sweep, const State *state, mpz_srcptr ways)
{
    for (uint32_t index = sweep->at; index <= sweep->last; index++) {
        const uint32_t place = index - sweep->at;
        if (!sweep->graph->walls[index] && (place >= WINDOW || state->squares[place] != FULL)) {
            return;
        }
    }
    mpz_add(sweep->count, sweep->count, ways);
}

/* Gives a square one more move, and returns the far end of its piece, as a square's value. */
static uint8_t extend(State *state, uint32_t place)
{
    const uint8_t value = state->squares[place];
    state->squares[place] = FULL;
    return value == UNTOUCHED ? (uint8_t)(MATE + place) : value;
}

/* Joins two pieces, given by their far ends. Returns false if both were ends of the tour. */
static bool join(State *state, uint8_t one, uint8_t other)
{
    if (one >= MATE) {
        state->squares[one - MATE] = other;
    }
    if (other >= MATE) {
        state->squares[other - MATE] = one;
    }
    return one >= MATE || other >= MATE;
}

/* Tries every way to fill the square being swept from these moves to later squares. */
static void choose_moves(Sweep *sweep, const State *state, MoveSet moves, mpz_srcptr ways)
{
    if (state->squares[0] == FULL) {
        keep(sweep, state, ways);
        return;
    }
    while (moves != 0) {
        const uint32_t place = (uint32_t)sweep->graph->strides[move_set_pop(&moves)];
        if (state->squares[place] == FULL) {
            continue;
        }
        State next = *state;
        const bool closes = state->squares[0] == MATE + place;
        const uint8_t one = extend(&next, 0);
        const uint8_t other = extend(&next, place);
        if (!closes && join(&next, one, other)) {
            choose_moves(sweep, &next, moves, ways);
        } else if (closes == sweep->closed) {
            finish(sweep, &next, ways);
        }
    }
}

static void sweep_state(Sweep *sweep, State state, MoveSet moves, mpz_srcptr ways)
{
    const bool is_given_end = sweep->at == sweep->ends[0] || sweep->at == sweep->ends[1];
    if (sweep->graph->walls[sweep->at]) {
        state.squares[0] = FULL;
    }
    if (!is_given_end) {
        choose_moves(sweep, &state, moves, ways);
    }
    if (state.squares[0] == FULL || (!is_given_end && state.free_ends == 0)) {
        return;
    }
    state.free_ends -= !is_given_end;
    if (join(&state, extend(&state, 0), TO_TOUR_END)) {
        choose_moves(sweep, &state, moves, ways);
    } else {
        finish(sweep, &state, ways);
    }
}

/* A square needs two moves, less those to squares that are still to be swept. */
static void find_needs(Sweep *sweep)
{
    const MoveGraph *graph = sweep->graph;
    for (uint32_t place = 1; place < WINDOW; place++) {
        const uint32_t index = sweep->at + place;
        if (index >= graph->area || graph->walls[index]) {
            sweep->needs[place] = 0;
            continue;
        }
        uint32_t possible = index == sweep->ends[0] || index == sweep->ends[1];
        for (MoveSet moves = graph->legal[index]; moves != 0;) {
            possible += move_graph_land(graph, index, move_set_pop(&moves)) > sweep->at;
        }
        sweep->needs[place] = (uint8_t)(2 - MIN(possible, 2));
    }
}

/* Enough limbs for the sum of all the frontier's numbers, each taken once for every choice. */
static size_t limbs_for_sums(const Frontier *frontier)
{
    enum { MOST_CHOICES = 16 }; /* of moves and of being an end, that a square has in one state */
    mp_limb_t top = 0;
    for (uint32_t state = 0; state < frontier->table.count; state++) {
        top |= ways_to(frontier, state)[frontier->limbs - 1];
    }
    const bool may_carry = top > GMP_NUMB_MAX / MOST_CHOICES / MAX(frontier->table.count, 1);
    return frontier->limbs + may_carry;
}

static void sweep_square(Sweep *sweep, MoveSet forward, const Progress *progress)
{
    g_auto(Frontier) frontier = sweep->next;
    state_table_seal(&frontier.table);
    const uint32_t states = frontier.table.count;
    sweep->next = (Frontier){.table.key_words = STATE_WORDS, .limbs = limbs_for_sums(&frontier)};
    /* The next square seldom has many more states. If this fails, add_ways asks for less. */
    frontier_reserve(&sweep->next, 2 * (size_t)states + 1, sweep->most_bytes);
    find_needs(sweep);
    for (uint32_t i = 0; i < states && !sweep->out_of_memory && !progress_cancelled(progress);
         i++) {
        State state;
        memcpy(&state, state_table_key(&frontier.table, i, STATE_WORDS), sizeof state);
        mpz_t ways;
        mpz_roinit_n(ways, ways_to(&frontier, i), (mp_size_t)frontier.limbs);
        sweep_state(sweep, state, sweep->graph->legal[sweep->at] & forward, ways);
    }
}

bool tour_count_by_frontier(const TourProblem *problem, size_t most_bytes, Progress *progress,
                            mpz_t count)
{
    /* The ranks are made the shorter lines, which keeps the window small. */
    const BoardSize size = problem->size;
    const Symmetry turn = size.width > size.height ? SYMMETRY_MIRROR_RISING : SYMMETRY_IDENTITY;
    g_autoptr(Squares) walls = symmetry_apply_all(turn, problem->walls, size);
    g_autoptr(MoveGraph) graph =
        move_graph_create(symmetry_image_size(turn, size), problem->leaper, walls);
    Sweep sweep = {.graph = graph,
                   .closed = problem->closed,
                   .ends = {UINT32_MAX, UINT32_MAX},
                   .next = {.table.key_words = STATE_WORDS, .limbs = 1},
                   .most_bytes = most_bytes,
                   .count = count};
    MoveSet forward = 0; /* the moves that lead to later squares */
    for (uint32_t index = 0; index < graph->area; index++) {
        sweep.last = graph->walls[index] ? sweep.last : index;
        forward |= graph->legal[index];
    }
    for (uint32_t move = 0; move < graph->move_count; move++) {
        if (graph->strides[move] < 0) {
            forward &= (MoveSet) ~(1 << move);
        } else if (move_set_has(forward, move) && graph->strides[move] >= WINDOW) {
            return false;
        }
    }
    State first = {0};
    const Square ends[] = {problem->start, problem->goal};
    for (size_t i = 0; i < G_N_ELEMENTS(ends) && !problem->closed; i++) {
        if (square_exists(ends[i])) {
            sweep.ends[i] = move_graph_index(graph, symmetry_apply(turn, ends[i], size));
        } else {
            first.free_ends++;
        }
    }
    mpz_set_ui(count, 1);
    add_ways(&sweep, &first, count);
    mpz_set_ui(count, 0);
    progress_expect(progress, sweep.last + 1);
    for (; sweep.at <= sweep.last && !sweep.out_of_memory && !progress_cancelled(progress);
         sweep.at++) {
        sweep_square(&sweep, forward, progress);
        progress_add(progress, 1);
    }
    frontier_clear(&sweep.next);
    return !sweep.out_of_memory && !progress_cancelled(progress);
}
