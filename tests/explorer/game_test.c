#include "engine/words.h"
#include "explorer/deal.h"
#include "explorer/game.h"
#include "explorer/saved.h"
#include "support/drive.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(game, .init = scratch_enter, .fini = scratch_leave, .timeout = SUITE_TIMEOUT);

static void expect_message(const Explorer *explorer, const char *part)
{
    cr_expect(explorer->message != NULL && strstr(explorer->message, part) != NULL, "%s",
              explorer->message);
}

static void drive_on(Explorer *explorer, const char *command, Square square)
{
    g_autofree char *text = g_strconcat(command, " ", square_name(square).text, NULL);
    drive(explorer, text);
}

/* Does only what the hints say, and returns how many it took. */
static uint32_t follow_hints(Explorer *explorer)
{
    uint32_t count = 0;
    for (; game_state(explorer) == GAME_IN_PLAY; count++) {
        cr_assert_lt(count, 200);
        for (HintStage stage = HINT_STAGE_WHERE; stage <= HINT_STAGE_MOVE; stage++) {
            cr_assert(!square_exists(explorer->hint), "the move was given away early");
            drive(explorer, "hint");
            const StagedHint *hint = explorer_staged_hint(explorer);
            cr_assert(hint != NULL && hint->stage == stage, "%s", explorer->message);
        }
        if (square_exists(explorer->hint)) {
            drive(explorer, "pick");
        }
    }
    return count;
}

Test(game, every_kind_of_puzzle_is_solved_by_its_hints_in_three_stages)
{
    static const char *const DEALS[] = {
        "new easy",
        "new medium",
        "size 9; new hard",
        "rule one-threat; new hard",
        "piece rook; new medium",
        "size 6; piece king; new",
        "size 5; piece bishop; new",
        "size 6; rule dominate; new",
        "size 6; exactly 4; new",
        "view knight; new hard",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(DEALS); i++) {
        g_autoptr(Explorer) explorer = drive_new("seed 3");
        drive(explorer, DEALS[i]);
        const uint32_t hints = follow_hints(explorer);
        cr_expect_eq(game_state(explorer), GAME_WON, "%s", DEALS[i]);
        cr_expect(hints >= 2 && explorer->provenance->record.hints == hints, "%s", DEALS[i]);
    }
}

Test(game, the_script_on_the_screen_deals_the_same_puzzle)
{
    static const char *const DEALS[] = {"size 9x7; new hard", "size 6; piece king; torus on; new",
                                        "rule one-threat; new medium", "knight 2 3; new medium"};
    for (size_t i = 0; i < G_N_ELEMENTS(DEALS); i++) {
        g_autoptr(Explorer) first = drive_new(DEALS[i]);
        g_autofree char *script = deal_script(&first->position);
        g_autoptr(Explorer) second = drive_new(script);
        cr_expect(position_equal(&first->position, &second->position), "%s", script);
    }
}

Test(game, the_next_puzzle_is_another_at_the_same_level)
{
    g_autoptr(Explorer) explorer = drive_new("seed 7; new hard; new next");
    g_autoptr(Explorer) other = drive_new("seed 8; new hard");
    cr_expect(position_equal(&explorer->position, &other->position));
}

Test(game, a_seed_names_a_puzzle_whatever_the_environment)
{
    scratch_expect("for v in 2.0 2.2; do G_RANDOM_VERSION=$v queenside export "
                   "-c 'seed 7; new medium' -o $v.board; grep -e ^lock -e ^block $v.board; done",
                   0, "block e3\nlock a2 g7\nblock e3\nlock a2 g7\n");
}

Test(game, a_wrong_piece_cross_or_move_is_pointed_out)
{
    g_autoptr(Explorer) explorer = drive_new("seed 5; new medium");
    g_autoptr(Explorer) solved = drive_new("seed 5; new medium; solve");
    g_autoptr(Squares) right =
        squares_without(solved->position.board.pieces, explorer->position.locks);
    drive_on(explorer, "cross", squares_at(right, 1));
    drive(explorer, "hint");
    expect_message(explorer, "the cross on");
    cr_expect(square_equal(explorer->hint, squares_at(right, 1)));

    /* With two wrong pieces, the latest piece is not to blame. */
    drive(explorer, "clear");
    g_autoptr(Squares) wrong = squares_new();
    for (Square square = {0, 0}; wrong->len < 2; square.file++) {
        if (!attacks_sight(solved->board_status.attacks, square).occupied &&
            !board_is_blocked(&solved->position.board, square)) {
            squares_append(wrong, square);
            drive_on(explorer, "place", square);
        }
    }
    drive_on(explorer, "place", squares_at(right, 0));
    drive(explorer, "hint");
    expect_message(explorer, "is wrong. Lift it.");
    cr_expect(square_equal(explorer->hint, squares_at(wrong, 0)));

    drive(explorer, "reset; task path; hop b3 a1 b3; hint next");
    expect_message(explorer, "the move to a1 is wrong. Take back 2 moves");
}

Test(game, outside_a_puzzle_a_hint_names_a_square_at_once_and_respects_crosses_in_stages)
{
    g_autoptr(Explorer) explorer = drive_new("hint");
    expect_message(explorer, "a search found");
    const Square first = explorer->hint;
    drive_on(explorer, "cross", first);
    drive(explorer, "hint next");
    expect_message(explorer, "a search found");
    cr_expect(!square_equal(explorer->hint, first));
    drive(explorer, "cross a1 a2 a3 a4 a5 a6 a7 a8; hint next");
    expect_message(explorer, "the crosses leave no way");
}

Test(game, a_puzzle_is_saved_with_its_crosses_time_and_hints)
{
    const int64_t second = G_USEC_PER_SEC;
    g_autoptr(Explorer) explorer = drive_new("seed 2; new hard; cross a1 b1 c1; uncross b1; hint");
    explorer_tick(explorer, 100 * second);
    explorer_tick(explorer, 165 * second);
    drive(explorer, "save game.board");
    g_autoptr(Explorer) later = drive_new("load game.board");
    cr_expect(position_equal(&later->position, &explorer->position));
    expect_squares(later->position.crosses, "a1 c1");
    cr_expect_eq(later->provenance->record.hints, 1);

    /* The clock runs from the first tick until the puzzle is solved. */
    explorer_tick(later, 900 * second);
    drive(later, "solve");
    explorer_tick(later, 905 * second);
    explorer_tick(later, 999 * second);
    cr_expect_eq(later->provenance->record.played, 70 * second);
    cr_expect(later->provenance->record.aided);
}

Test(game, dealing_is_undone_and_changing_the_problem_ends_the_puzzle)
{
    g_autoptr(Explorer) explorer = drive_new("place c3; title Mine");
    drive(explorer, "new medium");
    static const char *const CHANGES[] = {"size 9", "task none", "rule one-threat", "task path"};
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        drive(explorer, CHANGES[i]);
        cr_expect_eq(explorer->position.deal.seed, 0, "%s", CHANGES[i]);
        drive(explorer, "undo; view queens");
        cr_expect_eq(game_state(explorer), GAME_IN_PLAY, "%s", CHANGES[i]);
    }
    drive(explorer, "undo");
    expect_squares(explorer->position.board.pieces, "c3");
    drive_expect_refusal(explorer, "size 3; new", "no solution");
    drive_expect_refusal(explorer, "size 10000; view knight; new", "1,024 squares");
}
