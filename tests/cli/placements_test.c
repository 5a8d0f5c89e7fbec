/* Other pieces, rules and boards, through the whole program. */
#include "support/program.h"

#include <criterion/criterion.h>

TestSuite(placements, .timeout = SUITE_TIMEOUT);

Test(placements, rooks)
{
    program_expect("count 8 --piece rook", NULL, 0, "40320\n");
    program_expect("count 3 --piece rook --by-number", NULL, 0, "0 1\n1 9\n2 18\n3 6\n");
    program_expect("solve 5x6 --piece rook --to squares | queenside check 5x6 --piece rook --brief",
                   NULL, 0, "YES\n");
    program_expect("check 8 --piece rook --place 'a1 b2 b7'", NULL, 1,
                   "NO 8×8 Conflict: b2 attacks b7 on a file [--place]\n");
    program_expect_refusal("solve --piece rook --rule queens", NULL, "for queens alone");
}
