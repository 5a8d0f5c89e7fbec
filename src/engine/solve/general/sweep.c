/* A state is what the squares decided so far mean for the rest: the later squares that are banned,
 * and the marked squares. Under one threat those are the pieces that may still be paired. Under a
 * rule that covers the board, they are the squares that still need covering.
 *
 * Only squares near the sweep's position can be in a state. So a square's bit, its slot, is its
 * place in the order modulo the bits of a set, and most states fit in a word or two. */
#include "sweep.h"

#include "engine/state_table.h"

#include <stdlib.h>

enum {
    MOST_WORDS = 8,           /* in a set of slots */
    MOST_NODES = 1 << 25,     /* in the whole diagram */
    MOST_KEY_WORDS = 1 << 24, /* in the states of one layer */
};

typedef struct {
    Bits words[MOST_WORDS];
} Slots;

/* The states of one layer. */
typedef struct {
    StateTable table; /* a key is the banned squares, if the rule bans any, and then the marked */
    uint16_t *fewest; /* by state: the pieces on the way to it */
} States;

typedef struct {
    const Problem *problem;
    const BitGraph *graph;
    Vertex *order;   /* the open squares, as they are decided */
    uint32_t *place; /* by vertex: its index in `order` */
    uint32_t count;
    uint32_t distance; /* the farthest apart that two neighbours are in the order */
    uint32_t words;    /* in a set of slots */
    uint32_t marks_at; /* where the marked squares begin in a key */
    uint32_t key_words;

    /* For the current layer. */
    uint32_t begin; /* its squares' places */
    uint32_t end;
    Slots decided;                         /* its squares */
    Slots reach[LAYER_MOST_SQUARES];       /* the marked squares that each of those reaches */
    Slots bans[LAYER_MOST_SQUARES];        /* the undecided squares that each reaches */
    Slots arriving;                        /* the squares that can be covered from now on */
    Slots leaving;                         /* and those that cannot be after this */
    Slots later[MOST_WORDS * WORD_BITS];   /* by slot: the undecided squares in its reach */
    Slots after[MOST_WORDS * WORD_BITS];   /* by a single's slot: those of them beyond this layer */
    Slots implied[MOST_WORDS * WORD_BITS]; /* by slot: the squares covered whenever it is */
    uint16_t twin[MOST_WORDS * WORD_BITS]; /* by slot: the first with the same `later` */
} Sweeper;

static uint32_t slot_at(const Sweeper *sweeper, uint32_t place)
{
    return place % (MAX(sweeper->words, 1) * WORD_BITS);
}

/* Numbers the connected parts of the graph, each by its first vertex. */
static void find_parts(const BitGraph *graph, uint32_t *parts)
{
    g_autofree Vertex *stack = g_new(Vertex, graph->vertices);
    memset(parts, 0xFF, graph->vertices * sizeof *parts);
    for (uint32_t root = 0; root < graph->vertices; root++) {
        if (parts[root] != UINT32_MAX) {
            continue;
        }
        parts[root] = root;
        stack[0] = (Vertex)root;
        uint32_t height = 1;
        while (height > 0) {
            const Vertex vertex = stack[--height];
            FOR_EACH_NEIGHBOUR (neighbour, graph, vertex) {
                if (parts[neighbour] != root) {
                    parts[neighbour] = root;
                    stack[height++] = (Vertex)neighbour;
                }
            }
        }
    }
}

static int compare_keys(const void *a, const void *b)
{
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* Takes one connected part after another, along the shortest lines that the piece rides, or across
 * the board if it has none. A square's images under the symmetry join it in one layer. */
static void lay_out(Sweeper *sweeper, Symmetry symmetry, Bdd *bdd)
{
    const BitGraph *graph = sweeper->graph;
    const BoardSize size = graph->board->size;
    const uint32_t lines = piece_lines(board_piece(graph->board));
    Line line = size.width <= size.height ? LINE_RANK : LINE_FILE;
    if (lines != 0 && !lines_contain(lines, line)) {
        line = word_first(lines);
    }
    g_autofree uint32_t *parts = g_new(uint32_t, graph->vertices);
    g_autofree uint64_t *keys = g_new(uint64_t, graph->vertices);
    find_parts(graph, parts);
    size_t count = 0;
    FOR_EACH_MEMBER (vertex, graph->open, graph->words) {
        /* Sorts by part, then by line, then by vertex. */
        const uint64_t number = bit_graph_line_of(graph, line, vertex);
        keys[count++] = (uint64_t)parts[vertex] << 48 | number << 16 | vertex;
        sweeper->place[vertex] = UINT32_MAX;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++) {
        Layer *layer = &bdd->layers[bdd->layer_count];
        for (Vertex vertex = (Vertex)keys[i]; sweeper->place[vertex] == UINT32_MAX;
             vertex = bit_graph_image(graph, symmetry, vertex)) {
            layer->squares[layer->square_count++] = vertex;
            sweeper->place[vertex] = sweeper->count;
            sweeper->order[sweeper->count++] = vertex;
        }
        bdd->layer_count += layer->square_count > 0;
    }
    bdd->layer_count++;
}

/* The places that a state can speak of. Uncovered squares lie on both sides of the sweep. */
static uint32_t state_span(const Sweeper *sweeper)
{
    return sweeper->problem->rule->covers ? 2 * sweeper->distance : sweeper->distance;
}

/* False if a state would be too large. */
static bool size_states(Sweeper *sweeper)
{
    const Rule *rule = sweeper->problem->rule;
    for (uint32_t place = 0; place < sweeper->count; place++) {
        FOR_EACH_NEIGHBOUR (neighbour, sweeper->graph, sweeper->order[place]) {
            if (sweeper->place[neighbour] > place + sweeper->distance) {
                sweeper->distance = sweeper->place[neighbour] - place;
            }
        }
    }
    const uint32_t window = state_span(sweeper) + LAYER_MOST_SQUARES;
    sweeper->words = bits_words(CLAMP(sweeper->count, 1, window));
    sweeper->marks_at = rule->threats_allowed == THREATS_UNLIMITED ? 0 : sweeper->words;
    const bool has_marks = rule->covers || rule->threats_allowed == 1;
    sweeper->key_words = sweeper->marks_at + (has_marks ? sweeper->words : 0);
    return sweeper->words <= MOST_WORDS;
}

/* The slots of a square and its neighbours, among those with places from `begin` to below `end`. */
static Slots slots_in_reach(const Sweeper *sweeper, uint32_t vertex, uint32_t begin, uint32_t end)
{
    Slots slots = {0};
    FOR_EACH_MEMBER (other, bit_graph_reach(sweeper->graph, vertex), sweeper->graph->words) {
        if (sweeper->place[other] >= begin && sweeper->place[other] < end) {
            bits_add(slots.words, slot_at(sweeper, sweeper->place[other]));
        }
    }
    return slots;
}

static bool is_empty(const Sweeper *sweeper, Slots slots)
{
    return bits_count(slots.words, sweeper->words) == 0;
}

/* A square needs no mark if another marked square has only some of its ways to be covered. */
static void prepare_covering(Sweeper *sweeper, uint32_t first)
{
    const uint32_t words = sweeper->words;
    const Slots none = {0};
    uint16_t slots[MOST_WORDS * WORD_BITS];
    uint32_t count = 0;
    sweeper->arriving = sweeper->leaving = none;
    for (uint32_t place = first; place < MIN(sweeper->count, sweeper->end + sweeper->distance);
         place++) {
        const Vertex vertex = sweeper->order[place];
        const uint32_t slot = slot_at(sweeper, place);
        if (is_empty(sweeper, slots_in_reach(sweeper, vertex, 0, sweeper->end))) {
            continue;
        }
        if (is_empty(sweeper, slots_in_reach(sweeper, vertex, 0, sweeper->begin))) {
            bits_add(sweeper->arriving.words, slot);
        }
        sweeper->later[slot] = slots_in_reach(sweeper, vertex, sweeper->end, sweeper->count);
        if (is_empty(sweeper, sweeper->later[slot])) {
            bits_add(sweeper->leaving.words, slot);
        } else {
            slots[count++] = (uint16_t)slot;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const Bits *own = sweeper->later[slots[i]].words;
        sweeper->implied[slots[i]] = none;
        for (uint32_t j = count; j-- > 0;) {
            const Bits *other = sweeper->later[slots[j]].words;
            if (!bits_within(own, other, words)) {
                continue;
            }
            if (bits_within(other, own, words)) {
                sweeper->twin[slots[i]] = slots[j];
            } else {
                bits_add(sweeper->implied[slots[i]].words, slots[j]);
            }
        }
    }
}

/* Singles with the same later neighbours are alike, as are a rook's on one file. */
static void prepare_singles(Sweeper *sweeper, uint32_t first)
{
    for (uint32_t place = first; place < sweeper->end; place++) {
        const uint32_t slot = slot_at(sweeper, place);
        sweeper->later[slot] =
            slots_in_reach(sweeper, sweeper->order[place], sweeper->begin, sweeper->count);
        Slots *after = &sweeper->after[slot];
        *after = sweeper->later[slot];
        bits_remove_all(after->words, sweeper->decided.words, sweeper->words);
        uint32_t twin = first;
        while (memcmp(&sweeper->after[slot_at(sweeper, twin)], after, sizeof *after) != 0) {
            twin++;
        }
        sweeper->twin[slot] = (uint16_t)slot_at(sweeper, twin);
    }
}

static void prepare_layer(Sweeper *sweeper, const Layer *layer)
{
    const Rule *rule = sweeper->problem->rule;
    sweeper->begin = sweeper->end;
    sweeper->end += layer->square_count;
    sweeper->decided = (Slots){0};
    for (uint32_t i = 0; i < layer->square_count; i++) {
        const uint32_t end = rule->covers ? sweeper->count : sweeper->end;
        bits_add(sweeper->decided.words, slot_at(sweeper, sweeper->begin + i));
        sweeper->reach[i] = slots_in_reach(sweeper, layer->squares[i], 0, end);
        sweeper->bans[i] =
            slots_in_reach(sweeper, layer->squares[i], sweeper->begin, sweeper->count);
    }
    const uint32_t first = sweeper->begin - MIN(sweeper->begin, sweeper->distance);
    if (rule->covers) {
        prepare_covering(sweeper, first);
    }
    if (rule->threats_allowed == 1) {
        prepare_singles(sweeper, first);
    }
}

/* A piece pairs with the single that it attacks, if there is one. Otherwise it becomes a single,
 * and bans the squares that another single attacks too. */
HOT_INLINE void place_with_one_threat(const Sweeper *sweeper, uint32_t i, Bits *banned,
                                      Bits *singles, uint32_t words)
{
    const Bits *bans = sweeper->bans[i].words;
    FOR_EACH_COMMON (partner, singles, sweeper->reach[i].words, words) {
        bits_remove(singles, partner);
        bits_add_all(banned, sweeper->later[partner].words, words);
        bits_add_all(banned, bans, words);
        return;
    }
    FOR_EACH_MEMBER (single, singles, words) {
        for (uint32_t word = 0; word < words; word++) {
            banned[word] |= bans[word] & sweeper->later[single].words[word];
        }
    }
    bits_add(singles, slot_at(sweeper, sweeper->begin + i));
}

/* False if a square is left uncovered for good. Otherwise keeps only the marks that matter. */
HOT_INLINE bool tidy_uncovered(const Sweeper *sweeper, Bits *uncovered, uint32_t words)
{
    if (bits_count_common(uncovered, sweeper->leaving.words, words) > 0) {
        return false;
    }
    Slots kept = {0};
    Slots implied = {0};
    FOR_EACH_MEMBER (slot, uncovered, words) {
        bits_add(kept.words, sweeper->twin[slot]);
        bits_add_all(implied.words, sweeper->implied[slot].words, words);
    }
    bits_remove_all(kept.words, implied.words, words);
    bits_copy(uncovered, kept.words, words);
    return true;
}

/* Turns a key into the next layer's, with or without pieces on this one. False if that breaks the
 * rule. */
HOT_INLINE bool advance(const Sweeper *sweeper, Bits *key, bool taken, uint32_t words)
{
    const Rule *rule = sweeper->problem->rule;
    Bits *marks = key + sweeper->marks_at;
    if (rule->covers) {
        bits_add_all(marks, sweeper->arriving.words, words);
    }
    for (uint32_t i = 0; taken && i < sweeper->end - sweeper->begin; i++) {
        if (sweeper->marks_at > 0 && bits_have(key, (sweeper->begin + i) % (words * WORD_BITS))) {
            return false;
        }
        if (rule->threats_allowed == 0) {
            bits_add_all(key, sweeper->bans[i].words, words);
        } else if (rule->threats_allowed == 1) {
            place_with_one_threat(sweeper, i, key, marks, words);
        }
        if (rule->covers) {
            bits_remove_all(marks, sweeper->reach[i].words, words);
        }
    }
    if (rule->threats_allowed == 1) {
        Slots kept = {0};
        FOR_EACH_MEMBER (single, marks, words) {
            if (!bits_within(sweeper->after[single].words, key, words)) {
                bits_add(kept.words, sweeper->twin[single]);
            }
        }
        bits_copy(marks, kept.words, words);
    }
    if (sweeper->marks_at > 0) {
        bits_remove_all(key, sweeper->decided.words, words);
    }
    return !rule->covers || tidy_uncovered(sweeper, marks, words);
}

/* Follows both edges of each state of the layer, and gathers the states that they lead to. */
HOT_INLINE void link_states(const Sweeper *sweeper, const Layer *layer, const States *from,
                            States *to, uint32_t words)
{
    const Problem *problem = sweeper->problem;
    const uint32_t key_words = sweeper->key_words > words ? 2 * words : words;
    bool possible[2] = {true, true};
    for (uint32_t i = 0; i < layer->square_count; i++) {
        const bool is_given = bits_have(problem->given, layer->squares[i]);
        possible[0] &= !is_given;
        possible[1] &= is_given || bits_have(problem->allowed, layer->squares[i]);
    }
    /* A copy can stay in registers, as no store to the arrays can change it. */
    StateTable table = to->table;
    for (uint32_t i = 0; i < from->table.count; i++) {
        for (uint32_t taken = 0; taken < 2; taken++) {
            const uint32_t pieces = from->fewest[i] + taken * layer->square_count;
            const uint32_t unused = table.count;
            Bits *key = state_table_key(&table, unused, key_words);
            bits_copy(key, state_table_key(&from->table, i, key_words), key_words);
            uint32_t next = NO_NODE;
            if (possible[taken] && pieces <= problem->most && advance(sweeper, key, taken, words)) {
                to->fewest[unused] = UINT16_MAX;
                next = state_table_add(&table, key_words);
                to->fewest[next] = (uint16_t)MIN(to->fewest[next], pieces);
            }
            layer->nodes[i].next[taken] = next;
        }
    }
    to->table = table;
}

static void states_clear(States *states)
{
    state_table_clear(&states->table);
    g_free(states->fewest);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(States, states_clear)

/* Fills in the layer's nodes, and replaces its states with the next layer's. False if there is not
 * enough memory. */
HOT_FUNCTION static bool sweep_layer(const Sweeper *sweeper, Layer *layer, States *states)
{
    layer->width = states->table.count;
    layer->nodes = g_try_new(BddNode, layer->width + 1);
    const uint32_t room = 2 * layer->width + 1;
    g_auto(States) next = {{.key_words = sweeper->key_words}, g_try_new(uint16_t, room)};
    if (layer->nodes == NULL || next.fewest == NULL || !state_table_reserve(&next.table, room)) {
        return false;
    }
    /* Most states take one word, and the constant unrolls the loops for those. */
    if (sweeper->words == 1) {
        link_states(sweeper, layer, states, &next, 1);
    } else {
        link_states(sweeper, layer, states, &next, sweeper->words);
    }
    state_table_seal(&next.table);
    const States old = *states;
    *states = next;
    next = old;
    return true;
}

/* A sweep seldom succeeds for a queen, or where a leaper's states span many squares. It is then
 * charged more than it costs, so that the other methods get nearly all the time. */
static int64_t steps_for_each_node(const Sweeper *sweeper)
{
    enum { WIDEST_LIKELY_SPAN = 40, TRUE_COST = 8, DETERRENT_COST = 1024 };
    const Piece *piece = board_piece(sweeper->graph->board);
    const bool is_unlikely = piece->rides ? word_count(piece_lines(piece)) == LINE_KINDS
                                          : state_span(sweeper) > WIDEST_LIKELY_SPAN;
    return is_unlikely ? DETERRENT_COST : TRUE_COST;
}

static bool sweep_layers(Sweeper *sweeper, Bdd *bdd, Sweep *sweep, const Progress *progress)
{
    /* Before the first square there is one state, with nothing banned or marked. */
    g_auto(States) states = {
        .table = {sweeper->key_words, .count = 1, .keys = g_new0(Bits, sweeper->key_words)},
        .fewest = g_new0(uint16_t, 1),
    };
    int64_t nodes = 0;
    for (uint32_t depth = 0; depth < bdd->layer_count; depth++) {
        const uint32_t width = states.table.count;
        nodes += width;
        if (nodes > MOST_NODES || (uint64_t)width * sweeper->key_words > MOST_KEY_WORDS ||
            progress_cancelled(progress)) {
            return false;
        }
        if (width > sweep->width) {
            sweep->steps = steps_for_each_node(sweeper) * nodes * bdd->layer_count / (depth + 1);
            sweep->too_wide = sweep->width < SWEEP_WIDEST;
            return false;
        }
        prepare_layer(sweeper, &bdd->layers[depth]);
        if (!sweep_layer(sweeper, &bdd->layers[depth], &states)) {
            sweep->no_memory = true;
            return false;
        }
    }
    return true;
}

Bdd *sweep_run(const Problem *problem, Sweep *sweep, const Progress *progress)
{
    const BitGraph *graph = problem->graph;
    *sweep = (Sweep){sweep->symmetry, sweep->width, .steps = 0};
    g_autofree Vertex *order = g_new(Vertex, graph->vertices);
    g_autofree uint32_t *place = g_new(uint32_t, graph->vertices);
    g_autofree Sweeper *sweeper = g_new0(Sweeper, 1);
    sweeper->problem = problem;
    sweeper->graph = graph;
    sweeper->order = order;
    sweeper->place = place;
    g_autoptr(Bdd) bdd = g_new(Bdd, 1);
    *bdd = (Bdd){graph, g_new0(Layer, graph->vertices + 1), 0};
    lay_out(sweeper, sweep->symmetry, bdd);
    if (!size_states(sweeper) || !sweep_layers(sweeper, bdd, sweep, progress)) {
        return NULL;
    }
    bdd_measure(bdd);
    return g_steal_pointer(&bdd);
}
