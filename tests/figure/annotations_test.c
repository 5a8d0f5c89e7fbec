#include "fixture.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(drawn_over, .timeout = SUITE_TIMEOUT);

Test(drawn_over, every_view_shows_each_annotation_and_a_label_stays_text)
{
    static const char *const VIEWS[] = {"view queens", "view knight", "view table", "size 60"};
    static const char *const DRAWINGS[] = {"highlight b2", "arrow b2 c4", "label b2 x"};
    for (size_t i = 0; i < G_N_ELEMENTS(VIEWS); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(DRAWINGS); j++) {
            g_autofree char *commands = g_strjoin("; ", VIEWS[i], DRAWINGS[j], NULL);
            g_autofree char *without = fixture_figure(VIEWS[i], FIGURE_TIKZ);
            g_autofree char *with = fixture_figure(commands, FIGURE_TIKZ);
            g_autofree char *text = fixture_figure(commands, FIGURE_TEXT);
            cr_expect(!g_str_equal(with, without), "%s", commands);
            cr_expect(strstr(text, DRAWINGS[j][0] == 'l' ? "label b2 'x'" : DRAWINGS[j]) != NULL);
        }
    }
    g_autofree char *tex = fixture_figure("label b2 '\\input{x}\033'", FIGURE_TIKZ);
    cr_expect(strstr(tex, "\\input{x}") == NULL && strchr(tex, '\033') == NULL);
    cr_expect(strstr(tex, "input") != NULL);
}

Test(drawn_over, what_is_hidden_leaves_no_sign)
{
    g_autoptr(Explorer) queens = fixture_explorer(TARGET_SCREEN, "place a1 d4; hide shading");
    g_autoptr(Explorer) knight = fixture_explorer(TARGET_SCREEN, "view knight; hide flag rings");
    g_autoptr(Scene) exam = scene_create(queens, true);
    g_autoptr(Scene) journey = scene_create(knight, true);
    for (int32_t i = 0; i < 64; i++) {
        Spot spot = scene_spot(exam, (Square){i % 8, i / 8});
        cr_expect(spot.tint == TINT_PLAIN && spot.mark == MARK_NONE && spot.badge == BADGE_NONE);
        spot = scene_spot(journey, (Square){i % 8, i / 8});
        cr_expect(spot.icon != ICON_GOAL && spot.mark != MARK_MOVE && spot.tint != TINT_FRONTIER);
    }
    g_autoptr(GArray) links = scene_links(exam);
    cr_expect_eq(links->len, 0);
}

static uint32_t count_paths(const char *commands)
{
    g_autofree char *tex = fixture_figure(commands, FIGURE_TIKZ);
    return fixture_count(tex, strlen(tex), "\\path");
}

/* The same colours are used in both, so only the sides of the frames differ. */
Test(drawn_over, neighbouring_highlights_share_one_frame)
{
    cr_expect_eq(count_paths("highlight a1 d1") - count_paths("highlight a1 b1"), 2);
}
