/* The frontier method, as in Knuth's SIMPATH. The sweep takes the squares in order and chooses each
 * one's moves to later squares. The moves chosen so far form pieces of the tour, and all that
 * matters for the rest is where those pieces end among the next few squares. Choices that agree on
 * that are one state, which carries their number. */
#include "frontier.h"

#include "engine/path/move_graph.h"
#include "engine/puzzle/symmetry.h"

#include <string.h>

enum { WINDOW = 31 };

/* What a square of the window has: no move yet, two, or one. The piece of a square with one move
 * has its other end at an end of the tour, or at the square whose place is the value less MATE. */
enum { UNTOUCHED, FULL, TO_TOUR_END, MATE };

typedef struct {
    uint8_t squares[WINDOW]; /* the one being swept, and those after it */
    uint8_t free_ends;       /* the ends of the tour that any square may still become */
} State;

/* An open hash table. An entry is a State and then its number, which is 0 if the entry is empty. */
typedef struct {
    mp_limb_t *entries;
    size_t capacity; /* a power of two */
    size_t length;
    size_t limbs; /* of a number */
} StateTable;

enum { STATE_LIMBS = sizeof(State) / sizeof(mp_limb_t) };

typedef struct {
    const MoveGraph *graph;
    bool closed;
    uint32_t ends[2];      /* the given ends, or UINT32_MAX */
    uint32_t at;           /* the square being swept */
    uint32_t last;         /* the last that is not a wall */
    uint8_t needs[WINDOW]; /* the moves that each square must have once this one is swept */
    StateTable next;
    size_t most_bytes;
    bool overflowed;
    mpz_ptr count;
} Sweep;

static mp_limb_t *entry_at(const StateTable *table, size_t slot)
{
    return table->entries + slot * (STATE_LIMBS + table->limbs);
}

static bool is_empty(const StateTable *table, const mp_limb_t *entry)
{
    return mpn_zero_p(entry + STATE_LIMBS, (mp_size_t)table->limbs);
}

static void table_add(StateTable *table, const void *state, const mp_limb_t *number, size_t limbs)
{
    uint64_t words[sizeof(State) / sizeof(uint64_t)];
    memcpy(words, state, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        hash = (hash ^ words[i] ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    }
    for (size_t slot = hash >> 32;; slot++) {
        mp_limb_t *entry = entry_at(table, slot & (table->capacity - 1));
        if (is_empty(table, entry)) {
            memcpy(entry, state, sizeof(State));
            table->length++;
        } else if (memcmp(entry, state, sizeof(State)) != 0) {
            continue;
        }
        mpn_add(entry + STATE_LIMBS, entry + STATE_LIMBS, (mp_size_t)table->limbs, number,
                (mp_size_t)limbs);
        return;
    }
}

/* Gives the next table that capacity, keeping what it holds, unless memory is short. */
static void make_room(Sweep *sweep, size_t capacity)
{
    const StateTable old = sweep->next;
    const size_t bytes = capacity * (STATE_LIMBS + old.limbs) * sizeof(mp_limb_t);
    mp_limb_t *entries = bytes <= sweep->most_bytes ? g_try_malloc0(bytes) : NULL;
    if (entries == NULL) {
        sweep->overflowed = true;
        return;
    }
    sweep->next = (StateTable){entries, capacity, 0, old.limbs};
    for (size_t slot = 0; slot < old.capacity; slot++) {
        const mp_limb_t *entry = entry_at(&old, slot);
        if (!is_empty(&old, entry)) {
            table_add(&sweep->next, entry, entry + STATE_LIMBS, old.limbs);
        }
    }
    g_free(old.entries);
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
    if (forced_ends > state->free_ends) {
        return;
    }
    if (2 * sweep->next.length >= sweep->next.capacity) {
        make_room(sweep, 2 * sweep->next.capacity);
    }
    if (!sweep->overflowed) {
        table_add(&sweep->next, &next, mpz_limbs_read(ways), mpz_size(ways));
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

/* Enough limbs for the sum of all the table's numbers, each taken once for every choice. */
static size_t limbs_for_sums(const StateTable *table)
{
    mp_limb_t top = 0;
    for (size_t slot = 0; slot < table->capacity; slot++) {
        top |= entry_at(table, slot)[STATE_LIMBS + table->limbs - 1];
    }
    enum { MOST_CHOICES = 16 };
    return table->limbs + (top > GMP_NUMB_MAX / MOST_CHOICES / MAX(table->length, 1));
}

static void sweep_square(Sweep *sweep, MoveSet forward, const Progress *progress)
{
    const StateTable table = sweep->next;
    sweep->next = (StateTable){.limbs = limbs_for_sums(&table)};
    make_room(sweep, (size_t)2 << g_bit_storage(table.length));
    find_needs(sweep);
    for (size_t slot = 0; slot < table.capacity && !sweep->overflowed; slot++) {
        const mp_limb_t *entry = entry_at(&table, slot);
        if (!is_empty(&table, entry) && !progress_cancelled(progress)) {
            State state;
            memcpy(&state, entry, sizeof state);
            mpz_t ways;
            mpz_roinit_n(ways, entry + STATE_LIMBS, (mp_size_t)table.limbs);
            sweep_state(sweep, state, sweep->graph->legal[sweep->at] & forward, ways);
        }
    }
    g_free(table.entries);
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
                   .next.limbs = 1,
                   .most_bytes = most_bytes,
                   .count = count};
    MoveSet forward = 0;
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
    mpz_set_ui(count, 0);
    make_room(&sweep, 2);
    table_add(&sweep.next, &first, &(mp_limb_t){1}, 1);
    progress_expect(progress, sweep.last + 1);
    for (; sweep.at <= sweep.last && !sweep.overflowed && !progress_cancelled(progress);
         sweep.at++) {
        sweep_square(&sweep, forward, progress);
        progress_add(progress, 1);
    }
    g_free(sweep.next.entries);
    return !sweep.overflowed && !progress_cancelled(progress);
}
