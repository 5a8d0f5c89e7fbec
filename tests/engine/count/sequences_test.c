#include "support/sequences.h"

#include <criterion/criterion.h>

TestSuite(sequences, .timeout = SUITE_TIMEOUT);

enum { LARGEST_SIDE = 8 };

static bool check_term(const Term *term, void *context)
{
    uint32_t *sequences = context;
    if (term->side > LARGEST_SIDE) {
        return false;
    }
    g_autofree char *value = term_compute(term, 1 + term->side % 2, NULL);
    cr_expect_str_eq(value, term->value, "%s(%d) is %s", term->name, term->side, value);
    *sequences += term->side == LARGEST_SIDE;
    return true;
}

Test(sequences, every_published_term_holds_up_to_the_chessboard)
{
    uint32_t sequences = 0;
    sequences_visit(check_term, &sequences);
    cr_assert_eq(sequences, 30);
}
