#include "engine/words.h"
#include "formats/verdict_text.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(verdict_text, .timeout = SUITE_TIMEOUT);

static void expect_words(const Rule *rule, int32_t size, const char *queens, const char *expected)
{
    g_autoptr(Board) board = board_create(square_size(size));
    g_auto(GStrv) names = g_strsplit(queens, " ", -1);
    for (char **name = names; *name != NULL; name++) {
        Square square;
        cr_assert(square_parse(*name, strlen(*name), &square));
        squares_append(board->pieces, square);
    }
    const Verdict verdict = verdict_judge(board, rule);
    g_autofree char *headline = verdict_headline(&verdict);
    g_autofree char *reason = verdict_reason(&verdict, board);
    g_autofree char *both = g_strconcat(headline, ": ", reason, NULL);
    cr_expect_str_eq(both, expected, "%s", both);
}

Test(verdict_text, n_queens)
{
    expect_words(&RULE_QUEENS, 8, "", "Safe, 0 of 8: Place 8 queens so that none attacks another");
    expect_words(&RULE_QUEENS, 8, "a1 e2", "Safe, 2 of 8: No attacks, 6 more to place");
    expect_words(&RULE_QUEENS, 8, "a1 e2 c3", "Conflict: a1 attacks c3 on a diagonal");
    expect_words(&RULE_QUEENS, 4, "b1 d2 a3 c4", "Solved: No queen attacks another");
}

Test(verdict_text, one_threat)
{
    expect_words(&RULE_ONE_THREAT, 8, "a1 e2 c3", "Valid, 3 of 10: 1 pair, 1 alone");
    expect_words(&RULE_ONE_THREAT, 8, "a1 c1 e1", "Broken: c1 attacks both a1 and e1");
    expect_words(&RULE_ONE_THREAT, 2, "a1 b1", "Optimal, 2 of 2: 1 pair");
}
