#include "sequences.h"

#include "engine/count/count.h"
#include "engine/solve/optimum.h"

#include <stdlib.h>

void sequences_visit(TermVisitor visit, void *context)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(QUEENSIDE_SOURCE_ROOT "/tests/support/sequences.tsv", &text, NULL, &error);
    g_assert_no_error(error);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        if (**line != 'A') {
            continue;
        }
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        g_auto(GStrv) terms = g_strsplit(fields[3], " ", -1);
        for (char **term = terms; *term != NULL; term++) {
            char *colon = NULL;
            const int32_t side = (int32_t)strtol(*term, &colon, 10);
            if (!visit(&(Term){fields[0], fields[1], fields[2], side, colon + 1}, context)) {
                break;
            }
        }
    }
}

static const Rule *read_arguments(const Term *term, Board *board)
{
    const Rule *rule = NULL;
    g_auto(GStrv) words = g_strsplit(term->arguments, " ", -1);
    for (char **word = words; *word != NULL; word++) {
        g_autoptr(GError) error = NULL;
        if (g_str_equal(*word, "--piece")) {
            piece_parse(word[1], *word, &board->piece, &error);
        } else if (g_str_equal(*word, "--rule")) {
            rule_parse(word[1], *word, &rule, &error);
        }
        g_assert_no_error(error);
        board->torus |= g_str_equal(*word, "--torus");
    }
    if (g_str_has_prefix(term->asks, "exactly ")) {
        const char *number = term->asks + strlen("exactly ");
        rule =
            rule_exactly(rule, (uint32_t)(*number == 'N' ? term->side : strtol(number, NULL, 10)));
    }
    return rule;
}

static bool sum_every_number(const Board *board, CountOptions options, Progress *progress,
                             mpz_t sum)
{
    g_autoptr(Histogram) counts = count_by_number(board, options, progress);
    for (uint32_t pieces = 0; counts != NULL && pieces <= counts->most; pieces++) {
        mpz_add(sum, sum, histogram_at(counts, pieces));
    }
    return counts != NULL;
}

char *term_compute(const Term *term, uint32_t threads, Progress *progress)
{
    g_autoptr(Board) board = board_create(square_size(term->side));
    const Rule *rule = read_arguments(term, board);
    if (g_str_equal(term->asks, "optimum")) {
        const RuleTarget target = target_find(board, rule, threads, progress);
        return target.certainty == CERTAINTY_FULL ? g_strdup_printf("%u", target.pieces) : NULL;
    }
    const CountOptions options = {rule, g_str_equal(term->asks, "classes"), threads, .shards = 1};
    mpz_t count;
    mpz_init(count);
    const bool ended = g_str_equal(term->asks, "all")
                           ? sum_every_number(board, options, progress, count)
                           : count_exact(board, options, progress, count);
    char *digits = ended ? mpz_get_str(g_malloc(mpz_sizeinbase(count, 10) + 2), 10, count) : NULL;
    mpz_clear(count);
    return digits;
}
