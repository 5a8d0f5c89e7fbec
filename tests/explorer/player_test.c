#include "support/drive.h"

#include <criterion/criterion.h>

TestSuite(player, .timeout = SUITE_TIMEOUT);

enum { SECOND = G_USEC_PER_SEC };

/* Ticks whenever the explorer asks to be, on a clock of the test's own. */
static int64_t pass_time(Explorer *explorer, int64_t now, int64_t until)
{
    while (now <= until) {
        const int64_t due = explorer_tick(explorer, now);
        if (due == NEVER) {
            return NEVER;
        }
        now = due;
    }
    return now;
}

static uint64_t squares_expanded(const Explorer *explorer)
{
    return search_counters(explorer_search(explorer)).steps[GRAIN_SQUARE];
}

Test(player, a_search_opens_paused_and_asks_for_no_time)
{
    g_autoptr(Explorer) explorer = drive_new("knight 1 2");
    cr_expect_eq(explorer_tick(explorer, SECOND), NEVER);
    cr_expect_eq(squares_expanded(explorer), 0);
}

Test(player, plays_four_steps_a_second_until_told_otherwise)
{
    g_autoptr(Explorer) explorer = drive_new("knight 1 2; play");
    const int64_t now = pass_time(explorer, SECOND, 3 * SECOND + 1000);
    cr_expect_eq(squares_expanded(explorer), 9);
    drive(explorer, "speed 0.5");
    pass_time(explorer, now, now + 4L * SECOND);
    cr_expect_eq(squares_expanded(explorer), 11);
}

Test(player, the_path_is_traced_and_walked_and_then_all_is_still)
{
    g_autoptr(Explorer) explorer = drive_new("size 5; knight 1 4; speed 1000; play");
    const Player *player = &explorer->players[VIEW_KNIGHT];
    int64_t now = pass_time(explorer, SECOND, SECOND + SECOND / 2);
    cr_expect(player->hops_untraced > 0 && player->hops_untraced < 8 && player->hops_walked == 0);
    now = pass_time(explorer, now, 4L * SECOND);
    cr_expect(player->walking && player->hops == 8 && player->hops_walked > 0 &&
              player->hops_walked < 8);
    cr_assert(explorer_settle(explorer, NULL));
    cr_expect_eq(pass_time(explorer, now, 60L * SECOND), NEVER);
    cr_expect_not(player->walking || player->playing);
}

Test(player, playback_stops_at_each_solution_and_can_go_on)
{
    g_autoptr(Explorer) explorer = drive_new("search backtrack; speed 1000000; play");
    cr_assert_eq(pass_time(explorer, SECOND, 60L * SECOND), NEVER);
    cr_expect_eq(search_counters(explorer_search(explorer)).steps[GRAIN_MOVE], 876);
    drive(explorer, "play");
    cr_assert_eq(pass_time(explorer, 60L * SECOND, 120L * SECOND), NEVER);
    cr_expect_eq(search_counters(explorer_search(explorer)).solutions, 2);
    drive(explorer, "keep");
    cr_expect_null(explorer_search(explorer));
    cr_expect_eq(verdict_judge(explorer->board_status.board, &RULE_QUEENS).standing,
                 STANDING_FINISHED);
}

Test(player, an_endless_jump_leaves_the_explorer_answering)
{
    g_autoptr(Explorer) explorer = drive_new("size 200; search backtrack");
    cr_assert(explorer_run(explorer, &(Script){.text = "step end; place a1"}, NULL));
    cr_assert(explorer_run(explorer, &(Script){.text = "cursor up"}, NULL));
    cr_expect_eq(explorer->settings.cursors[VIEW_QUEENS].rank, 1);
    cr_expect_str_eq(explorer_activity(explorer).title, "Searching");
    drive(explorer, "cancel");
    cr_expect_null(explorer_activity(explorer).title);
    cr_expect_eq(explorer->position.board.pieces->len, 0);
}

Test(player, a_search_goes_on_from_where_it_stood_when_its_race_ends)
{
    static const char *const RACES[][2] = {
        {"versus bfs astar; step 7; versus off", "search bfs; step 7"},
        {"versus bfs astar; step 7; mode quiz", "search bfs; step 7"},
        {"versus forward backtrack; step end; versus off; step end",
         "search forward; step end; step end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(RACES); i++) {
        g_autoptr(Explorer) raced = drive_new(RACES[i][0]);
        g_autoptr(Explorer) alone = drive_new(RACES[i][1]);
        const SearchCounters actual = search_counters(explorer_search(raced));
        const SearchCounters expected = search_counters(explorer_search(alone));
        cr_expect_null(raced->players[raced->settings.view].rival);
        cr_expect_arr_eq(&actual, &expected, sizeof expected, "%s", RACES[i][0]);
    }
}
