/* The Table view: HackerRank's table as a heat map. */
#include "views.h"

#include "engine/error.h"
#include "engine/limits.h"

static const Analysis *analysis_of(const Scene *scene)
{
    return &scene->explorer->analyses[ANALYSIS_TABLE];
}

/* The table has a = 1 in its top row and b = 1 in its first column. */
static Leaper leaper_at(const Explorer *explorer, Square cell)
{
    return (Leaper){explorer->position.board.size.height - 1 - cell.rank, cell.file + 1};
}

static Word far_corner(const Explorer *explorer)
{
    const BoardSize size = explorer->position.board.size;
    return square_name(square_far_corner(size));
}

static int32_t moves_at(const Scene *scene, Square cell)
{
    return table_at(analysis_of(scene)->result.table, leaper_at(scene->explorer, cell));
}

static void prepare(Scene *scene)
{
    if (analysis_of(scene)->result.table == NULL) {
        scene->size = square_size(0);
    }
    scene->numbered = true;
    scene->heated = scene->size.width > 0;
    /* A few leapers take very long, and on an even scale would leave the rest one colour. */
    scene->logarithmic = true;
    scene->coolest = 1;
    scene->hottest =
        scene->heated ? (uint64_t)MAX(analysis_table_greatest(analysis_of(scene)), 1) : 1;
}

static void describe_cell(const Scene *scene, Square cell, Spot *spot)
{
    const int32_t moves = moves_at(scene, cell);
    if (moves == DISTANCE_UNREACHED) {
        spot->dark = false; /* a table has no chequer */
        spot->tint = TINT_UNREACHED;
        spot->labelled = true;
        spot->label = moves;
    } else if (moves != TABLE_PENDING) {
        spot_heat(spot, scene, (uint64_t)moves);
    }
}

static char *describe_cursor(const Scene *scene)
{
    const Leaper leaper = leaper_at(scene->explorer, scene->cursor);
    const Word corner = far_corner(scene->explorer);
    const int32_t moves = moves_at(scene, scene->cursor);
    if (moves < 0) {
        return g_strdup_printf(
            "KnightL(%d,%d) %s a1 to %s.", leaper.a, leaper.b,
            moves == TABLE_PENDING ? "is yet to be tried from" : "never gets from", corner.text);
    }
    return g_strdup_printf("KnightL(%d,%d) takes %s from a1 to %s.", leaper.a, leaper.b,
                           count_name((uint64_t)moves, "move").text, corner.text);
}

/* Sums up a finished table, if it is small enough to be read through in every frame. */
static void add_summary(const Scene *scene, GArray *notes)
{
    enum { LARGEST_SUMMED = 256 };
    const int32_t legs = scene->size.width;
    if (analysis_of(scene)->state != ANALYSIS_DONE || legs > LARGEST_SUMMED) {
        return;
    }
    uint64_t arriving = 0;
    Leaper slowest = {0};
    int32_t most = 0;
    for (int32_t a = 1; a <= legs; a++) {
        for (int32_t b = 1; b <= legs; b++) {
            const int32_t moves = table_at(analysis_of(scene)->result.table, (Leaper){a, b});
            arriving += moves != DISTANCE_UNREACHED;
            if (moves > most) {
                most = moves;
                slowest = (Leaper){a, b};
            }
        }
    }
    const uint64_t cells = (uint64_t)legs * (uint64_t)legs;
    notes_add(notes, NOTE_METER, PRIORITY_LOW, "With a path", "%s of %s",
              number_name(arriving).text, number_name(cells).text)
        ->fraction = (double)arriving / (double)cells;
    notes_add(notes, NOTE_FACT, PRIORITY_LOW, "Slowest", "KnightL(%d,%d)", slowest.a, slowest.b);
}

static void add_notes(const Scene *scene, GArray *notes, G_GNUC_UNUSED uint32_t width)
{
    notes_add(notes, NOTE_HEADING, PRIORITY_HIGH, NULL, "Corner to corner");
    if (scene->size.width == 0) {
        notes_add(notes, NOTE_TEXT, PRIORITY_ALWAYS, NULL,
                  "The table is for square boards, from 2×2 to N = %s.",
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
    notes_heat(scene, notes, "Moves", "move");
    add_summary(scene, notes);
}

static const char *meaning(G_GNUC_UNUSED const Scene *scene, const Spot *spot)
{
    return spot->tint == TINT_UNREACHED ? "no path" : NULL;
}

static char *describe_subject(const Scene *scene)
{
    return g_strconcat("KnightL table, ", size_name(scene->explorer->position.board.size).text,
                       NULL);
}

static bool wants(const Explorer *explorer, AnalysisKind kind)
{
    const BoardSize size = explorer->position.board.size;
    return kind == ANALYSIS_TABLE && size_is_square(size) && size.width <= LIMIT_TABLE_SIZE;
}

static char *pick(const Explorer *explorer, Square cell, GError **error)
{
    if (!wants(explorer, ANALYSIS_TABLE) || explorer->position.board.size.width == 1) {
        error_set(error, "there is no table at this size");
        return NULL;
    }
    /* The table's journeys run from corner to corner of an empty board. */
    const Leaper leaper = leaper_at(explorer, cell);
    return g_strdup_printf(
        "knight %d %d; mode normal; task none; clear; start a1; goal %s; search bfs; play",
        leaper.a, leaper.b, far_corner(explorer).text);
}

const ViewType VIEW_TYPE_TABLE = {
    .name = "table",
    .title = "Table",
    .grid_shortfall = 1,
    .matrix_axes = true,
    .wants = wants,
    .pick = pick,
    .squares = &(const SquareSource){.prepare = prepare,
                                     .spot = describe_cell,
                                     .describe_cursor = describe_cursor},
    .subject = describe_subject,
    .notes = add_notes,
    .meaning = meaning,
};
