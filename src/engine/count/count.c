/* Chooses how to count: by the fast code for queens, by a formula, or by the general search. */
#include "engine/count/count.h"

#include "../solve/bounds.h"
#include "../solve/general/general.h"
#include "../solve/queens/queens.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/solve/optimum.h"
#include "engine/words.h"
#include "formulas.h"
#include "general_count.h"
#include "queens/count_queens.h"

#include <inttypes.h>

static bool check_search_limit(const Board *given, GError **error)
{
    if (general_can_search(given)) {
        return true;
    }
    g_autofree char *limit =
        size_area(given->size) > LIMIT_SQUARES_TO_SEARCH
            ? g_strdup_printf("%s squares", number_name(LIMIT_SQUARES_TO_SEARCH).text)
            : g_strdup("lower for a piece with so many neighbours");
    return error_set(
        error,
        "no formula counts these placements on the %s board, and the limit for a search is %s",
        size_name(given->size).text, limit);
}

/* Queens that cover the board are few, and many blocked squares may leave few solutions, so the
 * limit spares those. */
static bool check_queens_limit(const Board *given, const Rule *rule, uint32_t pieces,
                               GError **error)
{
    const int64_t left = (int64_t)pieces - given->pieces->len;
    if (left <= LIMIT_QUEENS_TO_COUNT || !piece_is_default(board_piece(given)) || rule->covers ||
        board_blocked_count(given) > pieces) {
        return true;
    }
    return error_set(error,
                     "%" PRId64 " queens are left to place, and the limit for counting is %d", left,
                     LIMIT_QUEENS_TO_COUNT);
}

static bool check_range_limit(const Board *given, CountOptions options, uint32_t least,
                              uint32_t most, GError **error)
{
    return formula_for(given, options, least, most) != NULL ||
           (check_queens_limit(given, options.rule, most, error) &&
            check_search_limit(given, error));
}

bool count_check_limit(const Board *given, CountOptions options, GError **error)
{
    const Rule *rule = options.rule;
    const RuleTarget target = rule_known_target(rule, given);
    const bool is_known = target.certainty == CERTAINTY_FULL;
    const uint32_t pieces = is_known ? target.pieces : bounds_most_pieces(given, rule);
    if (queens_rule_for(given, rule) != NULL) {
        return check_queens_limit(given, rule, pieces, error);
    }
    return bounds_rule_out(given, rule, pieces) ||
           check_range_limit(given, options, pieces, pieces, error);
}

bool count_by_number_check_limit(const Board *given, CountOptions options, GError **error)
{
    const uint32_t least = given->pieces->len;
    const uint32_t most = MAX(least, bounds_most_pieces(given, options.rule));
    return check_range_limit(given, options, least, most, error);
}

/* For a range that the bounds allow. */
static bool count_range(const Board *given, CountOptions options, Progress *progress,
                        Histogram *counts)
{
    g_assert(options.threads > 0 && options.shard < options.shards);
    if (verdict_judge(given, options.rule).standing == STANDING_BROKEN) {
        return true;
    }
    const Formula formula = formula_for(given, options, counts->least, counts->most);
    if (formula != NULL) {
        return formula(given, options, progress, counts);
    }
    return general_count(given, options, progress, counts);
}

bool count_exact(const Board *given, CountOptions options, Progress *progress, mpz_t count)
{
    mpz_set_ui(count, 0);
    if (verdict_judge(given, options.rule).standing == STANDING_BROKEN) {
        return true;
    }
    options.rule = rule_with_target(given, options.rule, options.threads, progress);
    if (options.rule == NULL) {
        return false;
    }
    const uint32_t pieces = rule_known_target(options.rule, given).pieces;
    const Rule *fast = queens_rule_for(given, options.rule);
    if (fast != NULL) {
        options.rule = fast;
        uint64_t found = 0;
        const bool ended = count_check_limit(given, options, NULL) &&
                           count_queens(given, options, progress, &found);
        mpz_import(count, 1, 1, sizeof found, 0, 0, &found);
        return ended;
    }
    if (bounds_rule_out(given, options.rule, pieces)) {
        return true;
    }
    g_autoptr(Histogram) counts = histogram_create(pieces, pieces);
    const bool ended = count_range(given, options, progress, counts);
    mpz_swap(count, histogram_at(counts, pieces));
    return ended;
}

bool count_completions(const Board *given, CountOptions options, Progress *progress,
                       uint64_t *count)
{
    mpz_t exact;
    mpz_init(exact);
    const bool fits =
        count_exact(given, options, progress, exact) && mpz_sizeinbase(exact, 2) <= 64;
    *count = 0;
    if (fits) {
        mpz_export(count, NULL, 1, sizeof *count, 0, 0, exact);
    }
    mpz_clear(exact);
    return fits;
}

Histogram *count_by_number(const Board *given, CountOptions options, Progress *progress)
{
    if (!count_by_number_check_limit(given, options, NULL)) {
        return NULL;
    }
    const uint32_t least = given->pieces->len;
    g_autoptr(Histogram) counts =
        histogram_create(least, MAX(least, bounds_most_pieces(given, options.rule)));
    return count_range(given, options, progress, counts) ? g_steal_pointer(&counts) : NULL;
}
