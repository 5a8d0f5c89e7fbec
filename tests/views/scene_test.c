#include "support/drive.h"
#include "support/oracle.h"
#include "views/notes.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(scene, .timeout = SUITE_TIMEOUT);

static Spot spot_at(const Explorer *explorer, const char *name)
{
    g_autoptr(Scene) scene = scene_create(explorer, true);
    return scene_spot(scene, square_named(name));
}

/* Every note, a line each, as "label: text". */
static char *notes_text(const Explorer *explorer)
{
    g_autoptr(Scene) scene = scene_create(explorer, true);
    g_autoptr(GArray) notes = scene_notes(scene, NOTES_LEAST_WIDTH);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        g_string_append_printf(text, "%s: %s\n", note->label == NULL ? "" : note->label,
                               note->text);
    }
    return g_string_free(text, FALSE);
}

static void expect_note(const Explorer *explorer, const char *wanted, bool present)
{
    g_autofree char *text = notes_text(explorer);
    cr_expect_eq(strstr(text, wanted) != NULL, present, "'%s' in:\n%s", wanted, text);
}

static void compare_with_oracle(const Explorer *explorer)
{
    const Board *board = &explorer->position.board;
    g_autoptr(Scene) scene = scene_create(explorer, false);
    for (int32_t i = 0; i < board->size.width * board->size.width; i++) {
        const Square square = {i % board->size.width, i / board->size.width};
        const Spot spot = scene_spot(scene, square);
        const uint32_t attackers = oracle_attackers(board, square);
        cr_assert_eq(spot.icon == ICON_PIECE, oracle_occupied(board, square));
        if (spot.icon == ICON_PIECE) {
            cr_assert_eq(spot.badge == BADGE_CONFLICT,
                         attackers > explorer->position.rule->threats_allowed);
        } else {
            cr_assert_eq(spot.mark != MARK_NONE, attackers > 0);
            cr_assert_eq(spot.labelled ? spot.label : 0, attackers);
        }
    }
}

Test(scene, squares_agree_with_the_oracle_under_both_rules)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(Explorer) explorer = drive_new("show attackers");
    for (int32_t round = 0; round < 200; round++) {
        g_autoptr(Board) board = oracle_random_board(random, 1 + round % 9, round % 7);
        position_set_board(&explorer->position, board);
        drive(explorer, "rule");
        compare_with_oracle(explorer);
    }
}

Test(scene, the_rule_decides_whether_a_line_is_a_conflict_or_a_pair)
{
    g_autoptr(Explorer) explorer = drive_new("place a1 c3 e2; cursor e2");
    cr_expect(spot_at(explorer, "c3").tint == TINT_CONFLICT &&
              spot_at(explorer, "b2").mark == MARK_RISING);
    cr_expect(spot_at(explorer, "e7").tint == TINT_SIGHT &&
              spot_at(explorer, "e7").mark == MARK_FILE);
    drive(explorer, "rule one-threat; cursor h7");
    cr_expect_eq(spot_at(explorer, "c3").tint, TINT_PAIR);
    cr_expect(spot_at(explorer, "e7").tint == TINT_PLAIN &&
              spot_at(explorer, "e7").mark == MARK_OPEN);
    cr_expect_eq(spot_at(explorer, "a7").tint, TINT_ATTACKED);
}

Test(scene, both_verdicts_stay_while_a_search_runs)
{
    g_autoptr(Explorer) explorer = drive_new("size 4; search backtrack; step end");
    expect_note(explorer, "N-queens: Solved", true);
    expect_note(explorer, "One threat: Optimal, 4 of 4", true);
}

Test(scene, the_proof_uses_the_numbers_of_the_board)
{
    g_autoptr(Explorer) explorer = drive_new("rule one-threat; place a1 c1 e3 h6 b8; show proof");
    expect_note(explorer, "Ranks  x0=4    x1=3    x2=1", true);
    expect_note(explorer, "2·x2 ≤ y1: 2 ≤ 5", true);
    expect_note(explorer, "Lines spent: 9 of 16", true);
}

Test(scene, only_a_shortest_path_is_called_one)
{
    g_autoptr(Explorer) explorer = drive_new("search bfs; step end");
    expect_note(explorer, "Shortest: 6 moves\n: 108 shortest paths", true);
    drive(explorer, "search dfs; step end");
    expect_note(explorer, "hortest", false);
    drive(explorer, "goal b3; hop c2 d4 b3");
    expect_note(explorer, "2 more than the shortest", true);
}

Test(scene, an_unreachable_goal_shades_what_can_be_reached)
{
    g_autoptr(Explorer) explorer =
        drive_new("knight 1 3; goal b1; search bidirectional; step end; show distances");
    expect_note(explorer, "Goal: Unreachable", true);
    expect_note(explorer, "colour", true);
    cr_expect_eq(spot_at(explorer, "c2").tint, TINT_UNREACHED);
    cr_expect(spot_at(explorer, "b4").tint >= TINT_HEAT && spot_at(explorer, "b4").label == 1);
}

Test(scene, paging_shows_each_shortest_path_once)
{
    g_autoptr(Explorer) explorer = drive_new("size 5; view knight; step end");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int32_t i = 0; i < 12; i++) {
        g_autoptr(Scene) scene = scene_create(explorer, false);
        GString *names = g_string_new(NULL);
        squares_append_names(names, scene->path);
        g_hash_table_add(seen, g_string_free(names, FALSE));
        drive(explorer, "path +1");
    }
    cr_expect_eq(g_hash_table_size(seen), 8);
}

Test(scene, the_table_has_a_in_rows_from_the_top)
{
    static const int64_t SAMPLE[4][4] = {{4, 4, 2, 8}, {4, 2, 4, 4}, {2, 4, -1, -1}, {8, 4, -1, 1}};
    g_autoptr(Explorer) explorer = drive_new("size 5; view table");
    g_autoptr(Scene) scene = scene_create(explorer, false);
    for (int32_t i = 0; i < 16; i++) {
        cr_expect_eq(scene_spot(scene, (Square){i % 4, 3 - i / 4}).label, SAMPLE[i / 4][i % 4]);
    }
}

static uint32_t count_notes(const Explorer *explorer, NoteKind kind)
{
    g_autoptr(Scene) scene = scene_create(explorer, true);
    g_autoptr(GArray) notes = scene_notes(scene, NOTES_LEAST_WIDTH);
    uint32_t count = 0;
    for (guint i = 0; i < notes->len; i++) {
        count += g_array_index(notes, Note, i).kind == kind;
    }
    return count;
}

static void expect_sentence(const Explorer *explorer, const char *wanted)
{
    g_autoptr(Scene) scene = scene_create(explorer, true);
    g_autofree char *sentence = scene_sentence(scene);
    cr_expect_str_eq(sentence, wanted);
}

Test(scene, equal_values_get_one_key_and_no_scale)
{
    static const char *const CASES[][2] = {
        {"size 5; piece rook; block a1 b2 c3 d4 e5; show completions", ": 11 completions each\n"},
        {"size 3; view knight; show paths; wall c2", ": 1 path each\n"},
        {"size 2; view knight; show distances", ": 0 moves each\n"},
        {"size 2; view table", ": 1 move each\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Explorer) explorer = drive_new(CASES[i][0]);
        cr_expect_eq(count_notes(explorer, NOTE_HEAT), 0, "%s", CASES[i][0]);
        expect_note(explorer, CASES[i][1], true);
    }
    g_autoptr(Explorer) explorer = drive_new("show completions");
    cr_expect_eq(count_notes(explorer, NOTE_HEAT), 1);
}

Test(scene, a_square_that_is_still_to_be_tried_shows_that_it_is_attacked)
{
    g_autoptr(Explorer) explorer = drive_new("size 4; search backtrack; step 1");
    const Spot attacked = spot_at(explorer, "b2");
    cr_expect(attacked.tint == TINT_ATTACKED && attacked.mark == MARK_OPEN);
    cr_expect_eq(spot_at(explorer, "c2").tint, TINT_FRONTIER);
    expect_note(explorer, "to try, but attacked", true);
}

Test(scene, a_refusal_across_the_edge_of_a_torus_has_no_line)
{
    g_autoptr(Explorer) explorer = drive_new(
        "size 5; piece king; torus; exactly 3; search backtrack; grain move; step 4 move");
    g_autoptr(Scene) direct = scene_create(explorer, false);
    g_autoptr(GArray) line = scene_links(direct);
    cr_expect_eq(line->len, 1);
    drive(explorer, "step 1 move");
    expect_sentence(explorer, "e1 is rejected: a1 attacks it.");
    g_autoptr(Scene) across = scene_create(explorer, false);
    g_autoptr(GArray) none = scene_links(across);
    cr_expect_eq(none->len, 0);
}

Test(scene, only_queens_have_a_second_verdict)
{
    g_autoptr(Explorer) explorer = drive_new("place a1");
    cr_expect_eq(count_notes(explorer, NOTE_VERDICT), 2);
    drive(explorer, "piece rook");
    cr_expect_eq(count_notes(explorer, NOTE_VERDICT), 1);
}

Test(scene, the_two_colours_are_those_of_the_board_from_any_start)
{
    g_autoptr(Explorer) explorer = drive_new("size 5; view knight; show colours");
    const Tint dark = spot_at(explorer, "c3").tint;
    cr_expect_lt(dark, spot_at(explorer, "d3").tint);
    drive(explorer, "start b1");
    cr_expect_eq(spot_at(explorer, "c3").tint, dark);
}

Test(scene, the_first_regions_have_different_hues)
{
    g_autoptr(Explorer) explorer = drive_new("size 4; knight 2 2; show regions");
    cr_expect_eq(spot_at(explorer, "b1").tint, TINT_HUE + 1);
    cr_expect_eq(spot_at(explorer, "b2").tint, TINT_HUE + 5);
    expect_note(explorer, "its region's number", true);
}

Test(scene, the_legend_names_the_knight_and_the_move_that_is_being_tried)
{
    g_autoptr(Explorer) explorer = drive_new("search bfs; cursor h8; grain line; step 2");
    expect_note(explorer, "being tried", true);
    expect_note(explorer, "to the cursor", false);
    drive(explorer, "mode hand");
    expect_note(explorer, ": the knight\n", true);
}

Test(scene, a_finished_route_is_summed_up)
{
    g_autoptr(Explorer) explorer = drive_new("view knight; goal d4; hop b3 d4; cursor a1");
    expect_sentence(explorer, "The knight has reached d4 in 2 moves.");
}

Test(scene, a_forced_move_of_a_tour_is_not_called_a_choice)
{
    g_autoptr(Explorer) explorer = drive_new("size 3; wall b2; search warnsdorff; step 2");
    expect_sentence(explorer, "b3 goes to c1, which is its only move.");
}

Test(scene, a_number_that_was_asked_for_is_not_called_the_maximum)
{
    g_autoptr(Explorer) explorer =
        drive_new("size 2; rule one-threat; exactly 1; search backtrack; step 99");
    expect_sentence(explorer, "Every choice has been tried: 4 solutions in all.");
}

Test(scene, a_diagram_of_the_knight_alone_has_no_label_and_names_no_goal)
{
    g_autoptr(Explorer) explorer = drive_new("view knight; start d4; hide flag rings");
    cr_expect_not(spot_at(explorer, "d4").labelled);
    g_autoptr(Scene) scene = scene_create(explorer, false);
    g_autofree char *subject = scene_subject(scene);
    cr_expect_str_eq(subject, "KnightL(1,2)  from d4  8×8");
}
