#include "engine/words.h"
#include "explorer/saved.h"
#include "support/drive.h"
#include "support/scratch.h"

#include <criterion/criterion.h>

TestSuite(annotations, .init = scratch_enter, .fini = scratch_leave, .timeout = SUITE_TIMEOUT);

static void expect_drawn(const Explorer *explorer, const char *commands)
{
    g_autoptr(GString) text = g_string_new(NULL);
    annotations_write(text, explorer->position.annotations);
    cr_expect_str_eq(text->str, commands);
}

Test(annotations, they_are_replaced_erased_undone_turned_and_cropped)
{
    g_autoptr(Explorer) explorer =
        drive_new("highlight a1 b2; highlight b2 RED; arrow a1 h8; arrow c3 b2; label c3 x  y");
    const char *all = "highlight a1 yellow\nhighlight b2 red\narrow a1 h8\narrow c3 b2\n"
                      "label c3 'x y'\n";
    expect_drawn(explorer, all);
    drive(explorer, "erase b2; label c3 ''");
    expect_drawn(explorer, "highlight a1 yellow\narrow a1 h8\n");
    drive(explorer, "flip");
    expect_drawn(explorer, "highlight h1 yellow\narrow h1 a8\n");
    drive(explorer, "erase");
    expect_drawn(explorer, "");
    drive(explorer, "undo; undo; undo");
    expect_drawn(explorer, all);
    drive(explorer, "size 2");
    expect_drawn(explorer, "highlight a1 yellow\nhighlight b2 red\n");
}

Test(annotations, a_mistake_is_named_and_changes_nothing)
{
    g_autoptr(Explorer) explorer = drive_new("highlight a1");
    drive_expect_refusal(explorer, "highlight b1 teal", "the colour");
    drive_expect_refusal(explorer, "erase; highlight b1 z9", "z9");
    drive_expect_refusal(explorer, "arrow a1 a1", "two different squares");
    drive_expect_refusal(explorer, "label a1 12345678901234567890123456789012", "31 bytes");
    expect_drawn(explorer, "highlight a1 yellow\n");
}

Test(annotations, they_are_saved_with_what_is_hidden)
{
    g_autoptr(Explorer) explorer = drive_new("highlight a1 blue; arrow a1 c2; "
                                             "label b2 \"it's; #1 \\\\\"; hide shading flag rings");
    drive(explorer, "save drawn.board");
    g_autoptr(Explorer) other = drive_new("load drawn.board; cancel");
    cr_expect(position_equal(&explorer->position, &other->position));
    cr_expect_str_eq(annotations_at(other->position.annotations, 2)->text, "it's; #1 \\");
    for (Overlay overlay = OVERLAY_SHADING; overlay < OVERLAY_KINDS; overlay++) {
        cr_expect(!other->settings.overlays[overlay]);
    }
}

Test(annotations, edits_in_bulk_agree_with_edits_one_at_a_time)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    g_autoptr(Explorer) bulk = drive_new("size 3");
    g_autoptr(Explorer) single = drive_new("size 3");
    for (int round = 0; round < 40; round++) {
        g_autoptr(GString) script = g_string_new(NULL);
        for (int i = 0; i < 20; i++) {
            const Word from = square_name((Square){g_rand_int_range(random, 0, 3), 0});
            const Word to = square_name((Square){g_rand_int_range(random, 0, 3), 1});
            const char *const choices[][3] = {
                {"highlight", from.text, to.text},    {"highlight", from.text, "red"},
                {"arrow", from.text, to.text},        {"arrow", to.text, from.text},
                {"unarrow", from.text, to.text},      {"label", from.text, to.text},
                {"label", from.text, "''"},           {"erase", from.text, ""},
                {"erase", i == 9 ? "" : to.text, ""},
            };
            const char *const *words = choices[g_rand_int_range(random, 0, G_N_ELEMENTS(choices))];
            g_autofree char *command = g_strjoin(" ", words[0], words[1], words[2], NULL);
            drive(single, command);
            g_string_append_printf(script, "%s\n", command);
        }
        drive(bulk, script->str);
        cr_assert(position_equal(&bulk->position, &single->position), "%s", script->str);
    }
}
