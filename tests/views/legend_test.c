#include "support/drive.h"
#include "views/notes.h"

#include <criterion/criterion.h>

TestSuite(legend, .timeout = SUITE_TIMEOUT);

/* All the levels of one ramp count as one colour. */
static Tint family_of(Tint tint)
{
    if (tint >= TINT_BACKWARD_HEAT) {
        return TINT_BACKWARD_HEAT;
    }
    return MIN(tint, TINT_HEAT);
}

static void expect_legend_matches_board(const Explorer *explorer, const char *script)
{
    g_autoptr(Scene) scene = scene_create(explorer, true);
    g_autoptr(GArray) notes = scene_notes(scene, NOTES_LEAST_WIDTH);
    bool named[TINT_KINDS] = {0};
    bool shown[TINT_KINDS] = {0};
    bool scaled = false;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        named[family_of(note->sample.tint)] |=
            note->kind == NOTE_KEY && note->sample.mark != MARK_RANK;
        scaled |= note->kind == NOTE_HEAT;
    }
    for (Square at = {0, 0}; at.rank < scene->size.height; at.rank++) {
        for (at.file = 0; at.file < scene->size.width; at.file++) {
            const Spot spot = scene_spot(scene, at);
            const Tint tint = family_of(spot.tint);
            shown[tint] = true;
            /* The goal has an entry of its own, whatever it stands on. */
            cr_expect(named[tint] || tint == TINT_PLAIN || spot.icon == ICON_GOAL ||
                          (tint == TINT_HEAT && scaled),
                      "%s: nothing names tint %d at %s", script, tint, square_name(at).text);
        }
    }
    for (Tint tint = 0; tint < TINT_KINDS; tint++) {
        cr_expect(shown[tint] || !named[tint], "%s: tint %d is not on show", script, tint);
    }
}

Test(legend, names_every_colour_on_show_and_no_other)
{
    static const char *const SCRIPTS[] = {
        "place a1 c2",
        "place a1 c3; hint",
        "lock d4; hint",
        "rule one-threat; place a1 c1",
        "place a1 c2; show completions",
        "place b1; show completions attackers",
        "solve",
        "product 5",
        "search backtrack; grain move",
        "search forward",
        "search min-conflicts; grain move",
        "wall c2 d4",
        "search dfs; grain move",
        "search astar",
        "search bidirectional; grain move",
        "knight 2 2; show distances",
        "hop b3; hint",
        "view table",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SCRIPTS); i++) {
        g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
        drive(explorer, SCRIPTS[i]);
        expect_legend_matches_board(explorer, SCRIPTS[i]);
        for (int step = 0; step <= 30 && explorer_search(explorer) != NULL; step++) {
            drive(explorer, step < 30 ? "step" : "step end");
            expect_legend_matches_board(explorer, SCRIPTS[i]);
        }
    }
}
