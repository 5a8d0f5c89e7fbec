/* A division is a set of files, written as a number. Its high bits, the middle files, name a batch,
 * which is what a thread or a shard is dealt; its low bits are the ending. */
#include "plan.h"

enum {
    BATCH_BITS_MOST = 16,
    BATCHES_IN_A_RUN = 16, /* that a thread claims at once, in a short count */
    ENDING_BITS_LEAST = 6, /* so that the divisions of a batch have most of their work in common */
    FREE_PERCENT_LEAST = 44, /* of the squares on empty ranks and files, for a plan to pay */
    /* A count with this many empty lines and this size is long enough to show its progress. */
    LINES_WORTH_WATCHING = 18,
    SIZE_WORTH_WATCHING = 19,
    PARTS_MOST = SUBPROBLEM_LINES / 2,
};

/* The completions of the board are those of its parts, each counted `weight` times. */
typedef struct {
    Subproblem subproblem;
    uint32_t weight;
    SymmetrySet symmetries;  /* those that map its divisions to one another */
    Files reach[SIDE_KINDS]; /* the files that have a free square in each half */
    uint32_t ending_bits;
} Part;

struct Plan {
    Part parts[PARTS_MOST];
    uint32_t part_count;
    GArray *batches; /* of uint32_t: a part's index above BATCH_BITS_MOST bits of division */
    _Atomic uint32_t dealt;
    Progress *progress;
};

bool plan_suits(const Board *given, const Rule *rule)
{
    if (rule->threats_allowed > 0 || given->size.width > SUBPROBLEM_WIDEST ||
        verdict_judge(given, rule).standing == STANDING_BROKEN) {
        return false;
    }
    const Subproblem subproblem = subproblem_of(given);
    uint32_t free_squares = 0;
    for (uint32_t rank = 0; rank < subproblem.lines; rank++) {
        free_squares += set_size(subproblem.free[rank]);
    }
    /* With few free squares most divisions have no completion, and backtracking is quicker. */
    return 100 * free_squares >= FREE_PERCENT_LEAST * subproblem.lines * subproblem.lines;
}

/* The even symmetries keep ranks as ranks. Those that swap the halves need halves of one height. */
static SymmetrySet symmetries_of_divisions(const Board *board)
{
    const bool halves_are_alike = ((uint32_t)board->size.width - board->pieces->len) % 2 == 0;
    SymmetrySet symmetries = 1U << SYMMETRY_IDENTITY;
    for (Symmetry symmetry = SYMMETRY_HALF_TURN; symmetry < SYMMETRY_KINDS; symmetry += 2) {
        if ((halves_are_alike || symmetry == SYMMETRY_MIRROR_FILES) &&
            symmetries_contain(board_symmetries(board), symmetry)) {
            symmetries |= 1U << symmetry;
        }
    }
    return symmetries;
}

static void add_part(Plan *plan, const Subproblem *subproblem, uint32_t weight,
                     SymmetrySet symmetries)
{
    const uint32_t lines = subproblem->lines;
    const uint32_t ending_bits =
        MAX(ENDING_BITS_LEAST + BATCH_BITS_MOST, lines + lines % 2) - BATCH_BITS_MOST;
    plan->parts[plan->part_count++] = (Part){
        .subproblem = *subproblem,
        .weight = weight,
        .symmetries = symmetries,
        .reach = {subproblem_reach(subproblem, SIDE_LOWER),
                  subproblem_reach(subproblem, SIDE_UPPER)},
        .ending_bits = MIN(ending_bits, lines - lines % 2),
    };
}

static void add_board(Plan *plan, const Board *board)
{
    const Subproblem subproblem = subproblem_of(board);
    add_part(plan, &subproblem, 1, symmetries_of_divisions(board));
}

/* Unless one queen takes the centre, the middle rank and the middle file have one each, at
 * different distances from it. Just one image of a solution has the first to the right of the
 * centre and the second above it and nearer. */
static void add_empty_odd_board(Plan *plan, int32_t size)
{
    const int32_t middle = size / 2;
    g_autoptr(Board) board = board_create(square_size(size));
    squares_append(board->pieces, (Square){middle, middle});
    add_board(plan, board);
    for (int32_t distance = 2; distance <= middle; distance++) {
        squares_data(board->pieces)[0].file = middle + distance;
        Subproblem subproblem = subproblem_of(board);
        const Files middle_file = 1U << (subproblem.lines - 1);
        for (uint32_t rank = 0; rank < subproblem.lines; rank++) {
            if (subproblem.ranks[rank] < middle || subproblem.ranks[rank] >= middle + distance) {
                subproblem.free[rank] &= ~middle_file;
            }
        }
        add_part(plan, &subproblem, SYMMETRY_KINDS, 1U << SYMMETRY_IDENTITY);
    }
}

static Files division_image(Symmetry symmetry, Files lower, uint32_t lines)
{
    if (symmetry == SYMMETRY_MIRROR_FILES || symmetry == SYMMETRY_HALF_TURN) {
        /* A file and its mirror image have neighbouring bits, which change places. */
        const Files left = 0x55555555 & set_below(lines - lines % 2);
        lower = (lower & ~(left | left << 1)) | (lower & left) << 1 | (lower >> 1 & left);
    }
    const bool swaps_halves = symmetry == SYMMETRY_MIRROR_RANKS || symmetry == SYMMETRY_HALF_TURN;
    return swaps_halves ? lower ^ set_below(lines) : lower;
}

/* How many divisions this one stands for, which is none unless it is the least of its images. Its
 * `unsettled` low bits are ignored. */
static uint32_t division_weight(const Part *part, Files lower, uint32_t unsettled)
{
    const Files upper = part->subproblem.open_files & ~lower;
    const Files stranded = (lower & ~part->reach[SIDE_LOWER]) | (upper & ~part->reach[SIDE_UPPER]);
    if (stranded >> unsettled != 0) {
        return 0;
    }
    uint32_t images = 1;
    uint32_t same = 1;
    for (uint32_t others = part->symmetries & ~1U; others != 0; others &= others - 1) {
        const Files image = division_image(set_first(others), lower, part->subproblem.lines);
        if (image >> unsettled < lower >> unsettled) {
            return 0;
        }
        images++;
        same += image == lower;
    }
    return part->weight * images / same;
}

/* The ways to end a division that starts so, with as many lower files as there are lower ranks. */
static uint32_t count_endings(const Part *part, Files start)
{
    const uint32_t wanted = part->subproblem.lines / 2;
    if (set_size(start) > wanted || wanted - set_size(start) > part->ending_bits) {
        return 0;
    }
    uint32_t ways = 1;
    for (uint32_t chosen = 0; chosen < wanted - set_size(start); chosen++) {
        ways = ways * (part->ending_bits - chosen) / (chosen + 1);
    }
    return ways;
}

static void list_batches(Plan *plan, uint32_t shard, uint32_t shards)
{
    uint32_t numbered = 0;
    uint64_t divisions = 0;
    for (uint32_t index = 0; index < plan->part_count; index++) {
        const Part *part = &plan->parts[index];
        for (uint32_t high = 0; high >> (part->subproblem.lines - part->ending_bits) == 0; high++) {
            const Files start = high << part->ending_bits;
            const uint32_t endings = count_endings(part, start);
            if (endings > 0 && division_weight(part, start, part->ending_bits) > 0 &&
                numbered++ % shards == shard) {
                const uint32_t batch = index << BATCH_BITS_MOST | high;
                g_array_append_val(plan->batches, batch);
                divisions += endings;
            }
        }
    }
    progress_expect(plan->progress, divisions);
}

Plan *plan_create(const Board *given, uint32_t shard, uint32_t shards, Progress *progress)
{
    Plan *plan = g_new0(Plan, 1);
    plan->batches = g_array_new(false, false, sizeof(uint32_t));
    plan->progress = progress;
    if (given->pieces->len == 0 && given->size.width % 2 == 1) {
        add_empty_odd_board(plan, given->size.width);
    } else {
        add_board(plan, given);
    }
    list_batches(plan, shard, shards);
    return plan;
}

void plan_destroy(Plan *plan)
{
    g_array_unref(plan->batches);
    g_free(plan);
}

SymmetrySet plan_symmetries(const Plan *plan)
{
    return plan->part_count > 1 ? set_below(SYMMETRY_KINDS) : plan->parts[0].symmetries;
}

static const Part *part_of(const Plan *plan, uint32_t batch)
{
    return &plan->parts[batch >> BATCH_BITS_MOST];
}

static bool is_worth_watching(const Plan *plan)
{
    const Subproblem *first = &plan->parts[0].subproblem;
    return first->lines >= LINES_WORTH_WATCHING && first->size >= SIZE_WORTH_WATCHING;
}

/* Threads that wrote to the one counter after every short division would wait for each other. */
static void report_progress(const Plan *plan, PlanCursor *cursor)
{
    progress_add(plan->progress, cursor->unreported);
    cursor->unreported = 0;
}

static bool take_batch(Plan *plan, PlanCursor *cursor)
{
    /* Neighbouring batches share some work, so a short count deals them in runs. But they also cost
     * alike, so one that is long enough to watch scatters them by a prime, for even progress. */
    const uint64_t stride = is_worth_watching(plan) ? 2654435761 : 1;
    report_progress(plan, cursor);
    if (cursor->turns_left == 0) {
        cursor->turns_left = is_worth_watching(plan) ? 1 : BATCHES_IN_A_RUN;
        cursor->turn = atomic_fetch_add(&plan->dealt, cursor->turns_left);
    }
    cursor->turns_left--;
    const uint32_t turn = cursor->turn++;
    if (turn >= plan->batches->len) {
        return false;
    }
    cursor->batch = g_array_index(plan->batches, uint32_t, turn * stride % plan->batches->len);
    cursor->endings_left = 1U << part_of(plan, cursor->batch)->ending_bits;
    return true;
}

bool plan_next(Plan *plan, PlanCursor *cursor, Division *division)
{
    while (!progress_cancelled(plan->progress) &&
           (cursor->endings_left > 0 || take_batch(plan, cursor))) {
        const Part *part = part_of(plan, cursor->batch);
        const Files start = (cursor->batch & set_below(BATCH_BITS_MOST)) << part->ending_bits;
        const Files lower = start | --cursor->endings_left;
        if (set_size(lower) == part->subproblem.lines / 2) {
            cursor->unreported++;
            if (is_worth_watching(plan)) {
                report_progress(plan, cursor);
            }
            *division = (Division){&part->subproblem, lower, division_weight(part, lower, 0)};
            if (division->weight > 0) {
                return true;
            }
        }
    }
    return false;
}
