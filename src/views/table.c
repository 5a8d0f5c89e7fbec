/* The Table view: HackerRank's table as a heat map. */
#include "views.h"

#include "engine/limits.h"

#include <math.h>

static const Analysis *analysis_of(const Scene *scene)
{
    return &scene->explorer->analyses[ANALYSIS_TABLE];
}

static int32_t moves_at(const Scene *scene, Square cell)
{
    return table_at(analysis_of(scene)->result.table, explorer_table_leaper(scene->explorer, cell));
}

static void prepare(Scene *scene)
{
    if (analysis_of(scene)->result.table == NULL) {
        scene->size = square_size(0);
    }
    scene->numbered = true;
    scene->heated = assume_square(scene->size) > 0;
    scene->coolest = 1;
    scene->hottest = scene->heated ? (uint64_t)analysis_table_greatest(analysis_of(scene)) : 1;
}

static void describe_cell(const Scene *scene, Square cell, Spot *spot)
{
    const int32_t moves = moves_at(scene, cell);
    if (moves == DISTANCE_UNREACHED) {
        spot->tint = TINT_UNREACHED;
        spot->labelled = true;
        spot->label = moves;
    } else if (moves != TABLE_PENDING) {
        /* A few leapers take very long, and on an even scale would leave the rest one colour. */
        spot_heat(spot, moves, log(moves) / log((double)MAX(scene->hottest, 2)));
    }
}

static char *describe_cursor(const Scene *scene)
{
    const Leaper leaper = explorer_table_leaper(scene->explorer, scene->cursor);
    const Word corner =
        square_name((Square){assume_square(scene->size), assume_square(scene->size)});
    const int32_t moves = moves_at(scene, scene->cursor);
    if (moves < 0) {
        return g_strdup_printf(
            "KnightL(%d,%d) %s a1 to %s.", leaper.a, leaper.b,
            moves == TABLE_PENDING ? "is yet to be tried from" : "never gets from", corner.text);
    }
    return g_strdup_printf("KnightL(%d,%d) takes %s move%s from a1 to %s.", leaper.a, leaper.b,
                           number_name((uint64_t)moves).text, plural((uint64_t)moves), corner.text);
}

const SceneView TABLE_VIEW = {prepare, describe_cell, NULL, NULL, describe_cursor};

void notes_table(const Scene *scene, GArray *notes)
{
    notes_add(notes, NOTE_HEADING, PRIORITY_HIGH, NULL, "Corner to corner");
    if (assume_square(scene->size) == 0) {
        notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL, "The table is for N from 2 to %s.",
                  number_name(LIMIT_TABLE_SIZE).text);
        return;
    }
    notes_add(notes, NOTE_TEXT, PRIORITY_MIDDLE, NULL,
              "The fewest moves of each KnightL(a,b), with a down the side and b across.");
    notes_gap(notes);
    if (scene->cursor_shown && moves_at(scene, scene->cursor) != TABLE_PENDING) {
        notes_moves(notes, "This cell", moves_at(scene, scene->cursor), TONE_GOOD);
        notes_gap(notes);
    }
    notes_panel(notes, "Legend");
    notes_heat(notes, "Moves");
    notes_key(notes, (Spot){.tint = TINT_UNREACHED, .labelled = true, .label = -1}, "no path");
}
