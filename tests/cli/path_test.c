#include "support/program.h"

#include <criterion/criterion.h>

TestSuite(path_command, .timeout = SUITE_TIMEOUT);

Test(path_command, prints_the_route_and_the_count)
{
    program_expect("path --goal d4", NULL, 0, "2 moves: a1 b3 d4\n2 shortest paths\n");
    program_expect("path --goal b3", NULL, 0, "1 move: a1 b3\n1 shortest path\n");
    program_expect("path 1", NULL, 0, "0 moves: a1\n1 shortest path\n");
    program_expect("path --goal d4 --walls b3", NULL, 0, "2 moves: a1 c2 d4\n1 shortest path\n");
    program_expect("path 10000 --goal d4 --to squares", NULL, 0, "a1 b3 d4\n");
    program_expect("path 200 | sed -n '1s/:.*//p; 2p'", NULL, 0,
                   "134 moves\n12415267738820962944299447188252402392721800 shortest paths\n");
}

Test(path_command, gives_the_true_reason)
{
    program_expect("path --knight 2,4", NULL, 1,
                   "unreachable: (2,4) keeps to multiples of its common factor 2, which miss h8\n");
    program_expect("path --knight 1,3 --goal h1", NULL, 1,
                   "unreachable: (1,3) keeps to one colour, and h1 is on the other\n");
    program_expect("path --knight 2,6 --goal c1", NULL, 1,
                   "unreachable: (2,6) is (1,3) on a grid 2 times as coarse, where it keeps to one "
                   "colour and c1 is on the other\n");
    program_expect("path --knight 2,5 --goal d4 --walls b2", NULL, 1,
                   "unreachable: (2,5) lacks room on this board to get to d4\n");
    program_expect("path 2", NULL, 1, "unreachable: (1,2) lacks room on this board to get to b2\n");
    program_expect("path --walls 'b3 c2'", NULL, 1, "unreachable: walls block every route to h8\n");
}

Test(path_command, prints_every_distance)
{
    program_expect("path 4 --to grid", NULL, 0,
                   "5 2 3 2\n"
                   "2 1 4 3\n"
                   "3 4 1 2\n"
                   "0 3 2 5\n");
    program_expect("path 3 --to grid --walls c2", NULL, 0,
                   " 6  1  4\n"
                   " 3 -1  #\n"
                   " 0  5  2\n");
    program_expect("path 2 --to grid 2>&1", NULL, 1,
                   "-1 -1\n"
                   " 0 -1\n"
                   "unreachable: (1,2) lacks room on this board to get to b2\n");
}

Test(path_command, traces_the_visits_up_to_the_goal)
{
    program_expect("path 5 --goal d2 --trace", NULL, 0, "a1 0\nb3 1\nc2 1\nc5 2\nd4 2\nd2 2\n");
    program_expect("path 5 --knight 3,3 --trace", NULL, 1, "a1 0\nd4 1\n");
}

Test(path_command, prints_json)
{
    program_expect("path --goal d4 --format json", NULL, 0,
                   "{\"size\": 8, \"knight\": [1, 2], \"start\": \"a1\", \"goal\": \"d4\", "
                   "\"reachable\": true, \"moves\": 2, \"route\": [\"a1\", \"b3\", \"d4\"], "
                   "\"shortest_paths\": \"2\"}\n");
    program_expect("path --walls 'b3 c2' --format json", NULL, 1,
                   "{\"size\": 8, \"knight\": [1, 2], \"start\": \"a1\", \"goal\": \"h8\", "
                   "\"reachable\": false, \"obstacle\": \"walls\", "
                   "\"reason\": \"walls block every route to h8\"}\n");
    program_expect("path 2 --knight 1,1 --walls a2 --to grid --format json | tr -d ' \n'", NULL, 0,
                   "[[null,1],[0,-1]]");
    program_expect("path --goal b3 --trace --format json | tr -d ' \n'", NULL, 0,
                   "[{\"square\":\"a1\",\"moves\":0},{\"square\":\"b3\",\"moves\":1}]");
    program_expect("path --goal b3 --to squares --format json", NULL, 0, "[\"a1\", \"b3\"]\n");
}

Test(path_command, refuses_bad_input)
{
    program_expect_refusal("path 10001", NULL, "10,000");
    program_expect_refusal("path 5 --goal f6", NULL, "f6");
    program_expect_refusal("path --walls a1", NULL, "a1");
    program_expect_refusal("path --to fen", NULL, "grid or squares");
    program_expect_refusal("path --to grid --trace", NULL, "not both");
}
