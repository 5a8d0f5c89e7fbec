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

Test(placements, domination)
{
    program_expect("count 8 --rule dominate", NULL, 0, "4860\n");
    program_expect("solve 8 --rule dominate --to squares | queenside check 8 --rule dominate "
                   "--exactly 5 --brief",
                   NULL, 0, "YES\n");
    program_expect("solve 4 --rule dominate --exactly 1", NULL, 1, "");
    program_expect("check 4 --rule dominate --place b2", NULL, 1,
                   "NO 4×4 Not covered, 1 placed: 4 squares are uncovered, such as d1 [--place]\n");
    program_expect("check 4 --rule dominate --place b2 --blocked 'd1 d3 a4 c4' --brief", NULL, 0,
                   "YES\n");
}

Test(placements, a_reason_names_the_edge_or_the_blocked_square)
{
    program_expect("check 5 --piece king --torus --place 'a1 e5'", NULL, 1,
                   "NO 5×5 Conflict: a1 attacks e5, across the edge [--place]\n");
    program_expect("check 5 --place 'a1 c2' --blocked c2", NULL, 1,
                   "NO 5×5 Conflict: c2 is blocked [--place]\n");
    program_expect_refusal("check 5 --place a1 --blocked f6", NULL, "f6 is off the 5×5 board");
}

Test(placements, a_board_with_no_free_square_is_a_dead_end)
{
    program_expect("check 4 --place 'a1 c2 b4'", NULL, 1,
                   "NO 4×4 Dead end, 3 of 4: no free square is left, with 1 more to place "
                   "[--place]\n");
}

Test(placements, exactly_asks_for_that_number)
{
    program_expect("count 8 --piece knight --exactly 2", NULL, 0, "1848\n");
    program_expect("check 8 --piece knight --exactly 2 --place a1 --brief", NULL, 1, "NO\n");
    program_expect("check 8 --piece knight --exactly 2 --place 'a1 a2' --brief", NULL, 0, "YES\n");
    program_expect("check 8 --piece knight --exactly 1 --place 'a1 a2'", NULL, 1,
                   "NO 8×8 Too many, 2 placed: no attacks; the aim is 1 [--place]\n");
}
