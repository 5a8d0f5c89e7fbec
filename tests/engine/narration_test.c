#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "engine/words.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>

TestSuite(narration, .timeout = SUITE_TIMEOUT);

typedef struct {
    const SearchKind *kind;
    int32_t size;
    const Rule *rule;
    Grain grain;
    int64_t steps;
    const char *squares; /* the walls or the given queens */
} Setting;

static Square square_named(const char *name)
{
    Square square;
    cr_assert(square_parse(name, strlen(name), &square));
    return square;
}

static Search *search_at(Setting setting)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(setting.kind, setting.size, setting.rule);
    g_auto(GStrv) names = g_strsplit(setting.squares, " ", -1);
    for (char **name = names; *name != NULL; name++) {
        squares_append(puzzle->walls, square_named(*name));
        squares_append(puzzle->given->pieces, square_named(*name));
    }
    Search *search = search_create(&puzzle->problem);
    take_steps(search, setting.grain, setting.steps);
    return search;
}

static void expect_text(char *actual, const char *expected, size_t row)
{
    cr_expect_str_eq(actual, expected, "row %zu is %s", row, actual);
    g_free(actual);
}

static const struct {
    Setting setting;
    const char *sentence;
} SENTENCES[] = {
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_MOVE, 8, ""}, "a5 is new: 2 moves, by way of b3."},
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_MOVE, 7, ""},
     "a1 is skipped: it was seen before, at 0 moves."},
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_SQUARE, 2, ""},
     "b3 leaves the queue and finds 5 new squares, 1 seen."},
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_LAYER, 2, ""},
     "Layer 1 is expanded: 9 squares are 2 moves from the start."},
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_MOVE, 1, "b3"},
     "b3 is a wall, so the knight cannot land there."},
    {{&SEARCH_BFS, 1, &RULE_QUEENS, GRAIN_MOVE, 0, ""}, "The start is the goal: 0 moves."},
    {{&SEARCH_BFS, 4, &RULE_QUEENS, GRAIN_LAYER, 9, "c2 b3"},
     "The queue is empty after 1 square: there is no path to d4."},
    {{&SEARCH_DFS, 5, &RULE_QUEENS, GRAIN_LAYER, 9, ""},
     "e5 is the goal: the first path found takes 12 moves."},
    {{&SEARCH_DFS, 5, &RULE_QUEENS, GRAIN_LAYER, 1, "c1 d2 d4 a5 c5"},
     "b3 has no move to a new square: back to a1."},
    {{&SEARCH_DFS, 5, &RULE_QUEENS, GRAIN_MOVE, 8, "c1 d2 d4 a5 c5"},
     "Back at a1, the next move: c2 is new, so the search goes on from it."},
    {{&SEARCH_ASTAR, 8, &RULE_QUEENS, GRAIN_MOVE, 1, ""},
     "b3 is new: 1 move, and at least 5 more, so its key is 6."},
    {{&SEARCH_ASTAR, 3, &RULE_QUEENS, GRAIN_LAYER, 1, ""},
     "Every square with key 2 is expanded, so no path is that short."},
    {{&SEARCH_BIDIRECTIONAL, 5, &RULE_QUEENS, GRAIN_MOVE, 3, ""},
     "d3 is new: 1 move from the goal, by way of e5."},
    {{&SEARCH_BIDIRECTIONAL, 5, &RULE_QUEENS, GRAIN_LAYER, 9, ""},
     "The two halves meet at e1: the shortest path is 4 moves."},
    {{&SEARCH_BIDIRECTIONAL, 5, &RULE_QUEENS, GRAIN_LAYER, 9, "d3 c4"},
     "The goal's queue is empty and the halves never met: no path to e5."},
    {{&SEARCH_BACKTRACK, 4, &RULE_QUEENS, GRAIN_MOVE, 3, ""},
     "b2 is rejected: a1 attacks it on a diagonal."},
    {{&SEARCH_BACKTRACK, 4, &RULE_QUEENS, GRAIN_LAYER, 1, ""},
     "c2 is lifted: rank 3 has no square left to try."},
    {{&SEARCH_BACKTRACK, 4, &RULE_QUEENS, GRAIN_MOVE, 9, ""},
     "After backtracking, d2 is placed: no queen attacks it."},
    {{&SEARCH_BACKTRACK, 8, &RULE_QUEENS, GRAIN_MOVE, 9999, "a1 c2"},
     "Every choice has been tried: there is no solution with the given queens."},
    {{&SEARCH_BACKTRACK, 8, &RULE_QUEENS, GRAIN_MOVE, 9999, "b4 d5"},
     "Every choice has been tried: 2 solutions in all."},
    {{&SEARCH_BACKTRACK, 8, &RULE_QUEENS, GRAIN_MOVE, 0, "a1 c3"},
     "The given queens break the rule: a1 attacks c3 on a diagonal."},
    {{&SEARCH_BACKTRACK, 8, &RULE_ONE_THREAT, GRAIN_MOVE, 0, "a1 c3 c5"},
     "The given queens break the rule: c3 attacks a1 and c5."},
    {{&SEARCH_BACKTRACK, 6, &RULE_ONE_THREAT, GRAIN_MOVE, 2, ""},
     "b1 is placed, and pairs with a1 on a rank."},
    {{&SEARCH_BACKTRACK, 6, &RULE_ONE_THREAT, GRAIN_MOVE, 3, ""},
     "a2 is rejected: a1 attacks it, and already attacks b1."},
    {{&SEARCH_BACKTRACK, 6, &RULE_ONE_THREAT, GRAIN_LAYER, 1, ""},
     "e2 is lifted: the lines left fit 3 more queens, not 4."},
    {{&SEARCH_FORWARD, 4, &RULE_QUEENS, GRAIN_SQUARE, 2, ""},
     "c2 is placed, but now every square of rank 3 is attacked."},
    {{&SEARCH_FORWARD, 4, &RULE_QUEENS, GRAIN_SQUARE, 0, "a1 c2"},
     "There is no solution: every square of rank 3 is attacked."},
    {{&SEARCH_MIN_CONFLICTS, 10, &RULE_QUEENS, GRAIN_SQUARE, 11, ""},
     "i2 is attacked, and moves to c2: 1 attacker, the fewest on offer."},
    {{&SEARCH_MIN_CONFLICTS, 3, &RULE_QUEENS, GRAIN_SQUARE, 999, ""},
     "Gave up after 300 moves. That proves nothing: another seed may succeed."},
};

Test(narration, says_what_happened_and_why)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SENTENCES); i++) {
        g_autoptr(Search) search = search_at(SENTENCES[i].setting);
        expect_text(narration_sentence(search, SENTENCES[i].setting.grain), SENTENCES[i].sentence,
                    i);
    }
}

static const struct {
    Setting setting;
    const char *answer;
    const char *marking;
} MARKINGS[] = {
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_SQUARE, 1, ""},
     "b3",
     "Right: b3 has waited longest, so it is at the front."},
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_SQUARE, 1, ""},
     "c2",
     "Allowed, but b3 is in the same layer and joined the queue before c2."},
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_SQUARE, 2, ""},
     "c5",
     "No: c5 is in layer 2, behind all of layer 1. Next is c2."},
    {{&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_SQUARE, 2, ""},
     "e5",
     "No: e5 has not been reached yet. Next is c2."},
    {{&SEARCH_DFS, 5, &RULE_QUEENS, GRAIN_SQUARE, 1, ""},
     "c2",
     "No: c2 is not a move away from b3. Next is c5."},
    {{&SEARCH_ASTAR, 8, &RULE_QUEENS, GRAIN_SQUARE, 3, ""},
     "a2",
     "No: a2 has key 8, and the least is 6. Next is d3."},
    {{&SEARCH_BACKTRACK, 4, &RULE_QUEENS, GRAIN_SQUARE, 1, ""},
     "b2",
     "No: a1 attacks b2. Next is c2."},
    {{&SEARCH_BACKTRACK, 4, &RULE_QUEENS, GRAIN_SQUARE, 1, ""},
     "d2",
     "Allowed, but c2 is free too, and lies to the left of d2."},
    {{&SEARCH_BACKTRACK, 4, &RULE_QUEENS, GRAIN_SQUARE, 2, ""},
     "b4",
     "No: this is a dead end, so it backs up to rank 2. Next is d2."},
    {{&SEARCH_MIN_CONFLICTS, 8, &RULE_QUEENS, GRAIN_SQUARE, 7, "a1"},
     "b1",
     "No: a1 is given, and stays where it is. Next is c8."},
    {{&SEARCH_MIN_CONFLICTS, 8, &RULE_QUEENS, GRAIN_SQUARE, 0, "a1"},
     "b2",
     "No: b2 has 1 attacker, and its rank offers 0. Next is f2."},
};

Test(narration, marks_an_answer_with_its_reason)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MARKINGS); i++) {
        g_autoptr(Search) search = search_at(MARKINGS[i].setting);
        expect_text(g_strdup(quiz_mark(search, square_named(MARKINGS[i].answer)).sentence),
                    MARKINGS[i].marking, i);
    }
}

Test(narration, lists_the_agenda_and_the_counters)
{
    g_autoptr(Search) search =
        search_at((Setting){&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_SQUARE, 2, ""});
    expect_text(narration_agenda(search, 0, 34), "Queue  c2 │ c5 d4 d2 c1 a5", 0);
    expect_text(narration_agenda(search, 0, 22), "Queue  c2 │ c5 d4 +3", 1);
    expect_text(narration_agenda(search, 0, 3), "Que", 2);
    expect_text(narration_counters(search, PHASE_COMPLETE), "Seen 8 of 25, tried 8", 3);

    g_autoptr(Search) queens =
        search_at((Setting){&SEARCH_BACKTRACK, 8, &RULE_QUEENS, GRAIN_MOVE, 876, ""});
    expect_text(narration_agenda(queens, 0, 34), "Stack  d8 b7 g6 c5 f4 h3 e2 a1", 4);
    expect_text(narration_counters(queens, PHASE_COMPLETE), "Tried 876, placed 113", 5);
}

Test(narration, an_agenda_is_never_listed_across_the_part_that_it_leaves_out)
{
    g_autoptr(Search) search =
        search_at((Setting){&SEARCH_WARNSDORFF, 20, &RULE_QUEENS, GRAIN_MOVE, 199, ""});
    g_autofree char *text = narration_agenda(search, 0, 2000);
    cr_expect(g_str_has_suffix(text, " +136"), "%s", text);
}

/* At some size of step, each line is the current one in its turn. The knight's last line is the
 * player's to run. */
Test(narration, every_line_of_pseudocode_has_its_turn)
{
    for (int32_t index = 0; index < PUZZLE_KINDS; index++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(16);
        const SearchKind *kind = puzzle_kind(index);
        uint32_t lit = 0;
        uint32_t count = 0;
        for (int32_t round = 0; round < 40; round++) {
            g_autoptr(Puzzle) puzzle = puzzle_random(random, kind, 3 + round % 4);
            g_autoptr(Search) search = search_create(&puzzle->problem);
            for (int32_t i = 0; i < 700; i++) {
                for (Grain grain = 0; grain < GRAIN_KINDS; grain++) {
                    const Pseudocode code = narration_pseudocode(search, grain);
                    lit |= 1U << code.current;
                    count = code.count - kind->moves_knight;
                }
                take_steps(search, (Grain)(round % 3 == 0 ? GRAIN_MOVE : GRAIN_SQUARE), 1);
            }
        }
        cr_expect_eq(lit, (1U << count) - 1, "%s lights %x", kind->name, lit);
    }
}

Test(narration, a_move_of_bfs_is_broken_into_its_lines)
{
    g_autoptr(Search) search =
        search_at((Setting){&SEARCH_BFS, 5, &RULE_QUEENS, GRAIN_MOVE, 0, ""});
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t move = 0; move < 2; move++) {
        take_steps(search, GRAIN_MOVE, 1);
        const LineRuns lines = narration_lines(search);
        for (uint32_t i = 0; i < lines.count; i++) {
            g_string_append_printf(text, "%u %s\n", lines.runs[i].line, lines.runs[i].sentence);
        }
    }
    cr_expect_str_eq(text->str,
                     "2 a1 has waited longest, so it is taken from the front.\n"
                     "3 The first move from a1 goes to b3.\n"
                     "4 b3 has no label yet, so it is new.\n"
                     "5 b3 gets the label 1 and the parent a1, and waits its turn.\n"
                     "6 b3 is not the goal.\n"
                     "3 The next move from a1 goes to c2.\n"
                     "4 c2 has no label yet, so it is new.\n"
                     "5 c2 gets the label 1 and the parent a1, and waits its turn.\n"
                     "6 c2 is not the goal.\n"
                     "1 a1 has no more moves. Others are waiting, so the loop goes on.\n");
}

static bool fits(char *text, glong width)
{
    const bool fitting = g_utf8_strlen(text, -1) <= width;
    if (!fitting) {
        cr_log_error("too wide: %s", text);
    }
    g_free(text);
    return fitting;
}

static bool all_fits(Search *search, Square answer)
{
    bool fitting = fits(narration_counters(search, PHASE_COMPLETE), NARRATION_PANEL_WIDTH) &&
                   fits(narration_agenda(search, 0, 34), 34) &&
                   fits(g_strdup(quiz_question(search)), NARRATION_SENTENCE_WIDTH) &&
                   fits(g_strdup(quiz_mark(search, answer).sentence), NARRATION_SENTENCE_WIDTH);
    const LineRuns lines = narration_lines(search);
    for (uint32_t i = 0; i < lines.count; i++) {
        fitting &= fits(g_strdup(lines.runs[i].sentence), NARRATION_SENTENCE_WIDTH);
    }
    for (Grain grain = 0; grain < GRAIN_KINDS; grain++) {
        const Pseudocode code = narration_pseudocode(search, grain);
        char *sentence = narration_sentence(search, grain);
        fitting &= search_kind(search) != &SEARCH_DFS || strstr(sentence, "shortest") == NULL;
        fitting &= fits(sentence, NARRATION_SENTENCE_WIDTH) && code.current < code.count;
        for (uint32_t line = 0; line < code.count; line++) {
            fitting &= fits(g_strdup(code.lines[line]), NARRATION_CODE_WIDTH);
        }
    }
    return fitting;
}

/* Answers with squares near the action, since those have the longest reasons. */
static bool fits_along_the_way(Search *search, GRand *random, int32_t steps)
{
    bool fitting = all_fits(search, SQUARE_NONE);
    for (int32_t i = 0; i < steps && search_can_step(search); i++) {
        take_steps(search, (Grain)g_rand_int_range(random, 0, GRAIN_LAYER), 1);
        Square answer = quiz_mark(search, SQUARE_NONE).next;
        answer.file += g_rand_int_range(random, -3, 4);
        answer.rank += g_rand_boolean(random) ? 0 : g_rand_int_range(random, -2, 3);
        fitting &= all_fits(search, answer);
    }
    return fitting;
}

Test(narration, everything_fits_its_line)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    for (int32_t round = 0; round < 20 * PUZZLE_KINDS; round++) {
        const SearchKind *kind = puzzle_kind(round);
        g_autoptr(Puzzle) puzzle = puzzle_random(random, kind, 1 + round % 10);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        cr_assert(fits_along_the_way(search, random, 100));
        run_to_end(search);
        cr_assert(all_fits(search, SQUARE_NONE));
    }
}

Test(narration, everything_fits_on_the_largest_board)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int32_t round = 0; round <= PUZZLE_KINDS; round++) {
        g_autoptr(Puzzle) puzzle = round == PUZZLE_KINDS
                                       ? puzzle_create(&SEARCH_BACKTRACK, 10000, &RULE_ONE_THREAT)
                                       : puzzle_create(puzzle_kind(round), 10000, &RULE_QUEENS);
        puzzle->problem.journey.start = (Square){5000, 5000};
        g_autoptr(Search) search = search_create(&puzzle->problem);
        cr_assert(all_fits(search, SQUARE_NONE));
        take_steps(search, GRAIN_SQUARE, puzzle_kind(round) == &SEARCH_MIN_CONFLICTS ? 20 : 1100);
        cr_assert(fits_along_the_way(search, random,
                                     puzzle_kind(round) == &SEARCH_MIN_CONFLICTS ? 10 : 100));
    }
}
