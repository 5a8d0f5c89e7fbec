#include "check_summary.h"

#include "cli/shell.h"
#include "engine/count/count.h"
#include "engine/error.h"
#include "engine/solve/solve.h"
#include "engine/words.h"

/* Once a solution is known to be missing, the others are counted for this long at most. */
enum { COUNTING_TIME = 3 * G_USEC_PER_SEC, FEWEST_FOR_A_PATTERN = 3 };

/* The ways to fail, after a bit for each kind of line. */
enum {
    WAY_DIAGONALS = 1 << LINE_RISING | 1 << LINE_FALLING,
    WAY_TOO_FEW = 1 << LINE_KINDS,
    WAY_UNCOVERED = WAY_TOO_FEW << 1,
    WAY_WRONG_SIZE = WAY_TOO_FEW << 2,
    WAY_OTHER = WAY_TOO_FEW << 3,
};

/* Mixes the bits, so that sums of near values do not collide. */
static uint64_t scramble(uint64_t value)
{
    value = (value ^ (value >> 31)) * UINT64_C(0x9e3779b97f4a7c15);
    value = (value ^ (value >> 29)) * UINT64_C(0xd6e8feb86659fd93);
    return value ^ (value >> 32);
}

uint64_t squares_fingerprint(const Squares *squares, BoardSize size, bool ordered)
{
    /* Multiplying the sum so far makes the order count. */
    const uint64_t order = ordered ? 3 : 1;
    const Square *all = squares_data(squares);
    uint64_t sum = scramble((uint64_t)size.width << 32 | (uint32_t)size.height);
    for (guint i = 0; i < squares->len; i++) {
        sum = sum * order + scramble(~((uint64_t)all[i].file << 32 | (uint32_t)all[i].rank));
    }
    return sum;
}

/* NULL unless the ways make one pattern. */
static const char *describe_ways(uint32_t ways)
{
    switch (ways) {
    case 1 << LINE_RANK:
        return "only by pieces that share a rank";
    case 1 << LINE_FILE:
        return "only by pieces that share a file";
    case 1 << LINE_RISING:
        return "only on rising diagonals, such as a1 to d4, and never on falling ones";
    case 1 << LINE_FALLING:
        return "only on falling diagonals, such as a4 to d1, and never on rising ones";
    case WAY_DIAGONALS:
        return "only on diagonals, of both directions";
    case WAY_TOO_FEW:
        return "only by having too few pieces";
    case WAY_UNCOVERED:
        return "only by leaving squares uncovered";
    case WAY_WRONG_SIZE:
        return "by not fitting the stated size";
    default:
        return NULL;
    }
}

/* Every kind of line that two pieces share, and not only that of the first conflict. */
static uint32_t find_shared_lines(const Board *board)
{
    g_autofree bool *taken = g_new0(bool, line_total(board->size));
    uint32_t shared = 0;
    for (guint i = 0; i < board->pieces->len; i++) {
        for (Line line = 0; line < LINE_KINDS; line++) {
            const uint32_t index = line_index(line, squares_at(board->pieces, i), board->size);
            shared |= (uint32_t)taken[index] << line;
            taken[index] = true;
        }
    }
    return shared & piece_lines(board_piece(board));
}

static uint32_t find_ways(const Board *board, const Rule *rule)
{
    const Verdict verdict = verdict_judge(board, rule);
    if (verdict.standing == STANDING_BROKEN) {
        const bool by_lines = rule->threats_allowed == 0 && board_is_plain(board);
        const uint32_t lines = by_lines ? find_shared_lines(board) : 0;
        return lines != 0 ? lines : WAY_OTHER;
    }
    if (verdict.uncovered > 0) {
        return WAY_UNCOVERED;
    }
    return verdict.pieces < verdict.target ? WAY_TOO_FEW : WAY_OTHER;
}

void faults_add(Faults *faults, const Board *board, const Rule *rule)
{
    if (faults->failures++ == 0 || describe_ways(faults->ways) != NULL) {
        faults->ways |= board != NULL ? find_ways(board, rule) : WAY_WRONG_SIZE;
    }
}

void faults_report(const Faults *faults)
{
    if (faults->failures >= FEWEST_FOR_A_PATTERN && describe_ways(faults->ways) != NULL) {
        shell_note("All %s that fail do so %s", number_name(faults->failures).text,
                   describe_ways(faults->ways));
    }
}

struct Collection {
    Board *given;
    const Rule *rule;
    GHashTable *fingerprints;
    uint64_t repeats;
    char *first_repeat;
};

Collection *collection_create(const Board *given, const Rule *rule, GError **error)
{
    if (!count_check_limit(given, (CountOptions){.rule = rule}, error)) {
        return NULL;
    }
    Collection *collection = g_new(Collection, 1);
    *collection = (Collection){board_copy(given), rule, g_hash_table_new(NULL, NULL), 0, NULL};
    return collection;
}

void collection_destroy(Collection *collection)
{
    board_destroy(collection->given);
    g_hash_table_unref(collection->fingerprints);
    g_free(collection->first_repeat);
    g_free(collection);
}

static void *key_of(const Board *board)
{
    return GSIZE_TO_POINTER(squares_fingerprint(board->pieces, board->size, false));
}

/* From file a, as people write them. */
static char *name_pieces(const Board *board)
{
    g_autoptr(Squares) turned =
        symmetry_apply_all(SYMMETRY_MIRROR_RISING, board->pieces, board->size);
    squares_make_set(turned);
    g_autoptr(Squares) sorted = symmetry_apply_all(
        SYMMETRY_MIRROR_RISING, turned, symmetry_image_size(SYMMETRY_MIRROR_RISING, board->size));
    return squares_names(sorted);
}

void collection_add(Collection *collection, const Board *board)
{
    if (!g_hash_table_add(collection->fingerprints, key_of(board)) && collection->repeats++ == 0) {
        collection->first_repeat = name_pieces(board);
    }
}

typedef struct {
    const Collection *collection;
    uint64_t solutions;
    uint64_t missing;
    char *first_missing;
    int64_t deadline;
    bool stopped;
} Comparison;

static bool compare_solution(const Board *solution, void *context)
{
    Comparison *comparison = context;
    comparison->solutions++;
    if (g_hash_table_contains(comparison->collection->fingerprints, key_of(solution))) {
        return true;
    }
    if (comparison->missing++ == 0) {
        comparison->first_missing = name_pieces(solution);
        comparison->deadline = g_get_monotonic_time() + COUNTING_TIME;
    }
    comparison->stopped = g_get_monotonic_time() > comparison->deadline;
    return !comparison->stopped;
}

bool collection_report(const Collection *collection, bool *complete, GError **error)
{
    Comparison found = {.collection = collection};
    const Outcome outcome =
        solve_all(collection->given, collection->rule, false, compare_solution, &found, NULL);
    g_autofree char *example = found.first_missing;
    if (outcome == OUTCOME_GAVE_UP && found.missing == 0) {
        return error_set(error, "--all: this board is too large for its solutions to be listed");
    }
    const char *verb = found.missing == 1 ? "is" : "are";
    uint64_t strangers = 0;
    if (found.stopped || outcome == OUTCOME_GAVE_UP) {
        shell_note("NO: at least %s solution%s %s missing, such as %s",
                   number_name(found.missing).text, plural(found.missing), verb, example);
    } else {
        strangers = g_hash_table_size(collection->fingerprints) - (found.solutions - found.missing);
        if (found.missing > 0) {
            shell_note("NO: %s of the %s solution%s %s missing, such as %s",
                       number_name(found.missing).text, number_name(found.solutions).text,
                       plural(found.solutions), verb, example);
        }
    }
    if (collection->repeats > 0) {
        shell_note("NO: %s board%s an earlier one, such as %s",
                   number_name(collection->repeats).text,
                   collection->repeats == 1 ? " repeats" : "s repeat", collection->first_repeat);
    }
    if (strangers > 0) {
        shell_note("NO: %s of the boards that keep the rule %s not optimal",
                   number_name(strangers).text, strangers == 1 ? "is" : "are");
    }
    *complete = found.missing + collection->repeats + strangers == 0;
    if (*complete) {
        shell_note("Every solution is there once: %s in all", number_name(found.solutions).text);
    }
    return true;
}
