#include "views/scene.h"

#include "views.h"
#include "views/annotations.h"

#include <math.h>

/* On a board that is zoomed out, any further highlights show only if their squares are sampled. */
enum { MOST_HIGHLIGHT_LANDMARKS = 1000 };

bool scene_by_hand(const Scene *scene)
{
    return VIEW_TYPES[scene->view]->moves_knight && scene->explorer->settings.mode == MODE_HAND;
}

Scene *scene_create(const Explorer *explorer, bool with_cursor)
{
    const Settings *settings = &explorer->settings;
    Scene *scene = g_new(Scene, 1);
    *scene = (Scene){
        .explorer = explorer,
        .view = settings->view,
        .size = explorer_grid_size(explorer),
        .cursor_shown = with_cursor,
        .game = game_state(explorer),
        .hint = explorer_staged_hint(explorer),
        .phase = PHASE_COMPLETE,
        .hidden = SQUARE_NONE,
        .cursor = settings->cursors[settings->view],
        .focus = settings->cursors[settings->view],
    };
    scene->search = scene_by_hand(scene) ? NULL : explorer_search(explorer);
    if (scene->search != NULL && settings->follows_search) {
        const SearchFocus focus = search_focus(scene->search);
        const Square square = square_exists(focus.tried) ? focus.tried : focus.current;
        scene->focus = square_exists(square) ? square : scene->focus;
    }
    VIEW_TYPES[scene->view]->squares->prepare(scene);
    return scene;
}

void scene_destroy(Scene *scene)
{
    g_clear_pointer(&scene->path, g_array_unref);
    g_clear_pointer(&scene->route, g_array_unref);
    g_clear_pointer(&scene->stops, g_hash_table_unref);
    g_free(scene->sentence);
    g_free(scene);
}

/* From 0 for the coolest value to 1 for the hottest. A logarithmic scale starts at 1. */
static double heat_place(const Scene *scene, uint64_t value)
{
    if (scene->hottest == scene->coolest) {
        return 0;
    }
    if (scene->logarithmic) {
        return log((double)value) / log((double)scene->hottest);
    }
    return ((double)value - (double)scene->coolest) / (double)(scene->hottest - scene->coolest);
}

Tint scene_heat_tint(const Scene *scene, uint64_t value)
{
    const double place = heat_place(scene, value);
    /* Just under the number of levels, so that the hottest value falls in the last of them. */
    return TINT_HEAT + (Tint)(CLAMP(place, 0.0, 1.0) * (HEAT_LEVELS - 0.001));
}

void spot_heat(Spot *spot, const Scene *scene, uint64_t value)
{
    spot->labelled = true;
    spot->label = (int64_t)value;
    spot->tint = scene_heat_tint(scene, value);
}

Spot scene_spot(const Scene *scene, Square square)
{
    Spot spot = {.dark = (square.file + square.rank) % 2 == 0};
    VIEW_TYPES[scene->view]->squares->spot(scene, square, &spot);
    if (spot.icon == ICON_PIECE) {
        spot.piece = board_piece(scene->explorer->board_status.board);
    }
    const Annotation *highlight = scene_annotation_on(scene, ANNOTATION_HIGHLIGHT, square);
    if (highlight != NULL) {
        spot.tint = TINT_HIGHLIGHT + highlight->colour;
    }
    if (scene->hint != NULL) {
        game_mark_hint(scene, square, &spot);
    }
    if (square_equal(square, scene->explorer->hint)) {
        spot.tint = TINT_HINT;
        spot.mark = spot.mark == MARK_CROSS ? MARK_CROSS : MARK_HINT;
    }
    return spot;
}

void links_add(GArray *links, Square from, Square to, LinkKind kind)
{
    const Link link = {from, to, kind};
    g_array_append_val(links, link);
}

/* Where a window of that radius around the centre starts, once it is moved to lie on the board. */
static int32_t window_start(int32_t centre, int32_t radius, int32_t side)
{
    return MAX(MIN(centre - radius, side - 2 * radius), 0);
}

void links_add_parents(GArray *links, const Scene *scene, int32_t radius, LinkKind kind,
                       Square (*parent_of)(const Scene *scene, Square square))
{
    const Square low = {window_start(scene->focus.file, radius, scene->size.width),
                        window_start(scene->focus.rank, radius, scene->size.height)};
    const Square high =
        square_clamp((Square){low.file + 2 * radius - 1, low.rank + 2 * radius - 1}, scene->size);
    for (Square square = low; square.rank <= high.rank; square.rank++) {
        for (square.file = low.file; square.file <= high.file; square.file++) {
            const Square parent = parent_of(scene, square);
            if (square_exists(parent)) {
                links_add(links, parent, square, kind);
            }
        }
    }
}

GArray *scene_links(const Scene *scene)
{
    GArray *links = g_array_new(FALSE, FALSE, sizeof(Link));
    if (VIEW_TYPES[scene->view]->squares->links != NULL) {
        VIEW_TYPES[scene->view]->squares->links(scene, links);
    }
    return links;
}

Squares *scene_landmarks(const Scene *scene)
{
    Squares *squares = squares_new();
    g_autoptr(GPtrArray) highlights =
        scene_annotations(scene, ANNOTATION_HIGHLIGHT, (Square){0, 0}, scene->size);
    for (guint i = 0; i < MIN(highlights->len, MOST_HIGHLIGHT_LANDMARKS); i++) {
        const Annotation *highlight = highlights->pdata[i];
        squares_append(squares, highlight->square);
    }
    if (VIEW_TYPES[scene->view]->squares->landmarks != NULL) {
        VIEW_TYPES[scene->view]->squares->landmarks(scene, squares);
    }
    return squares;
}

static Word plain_number(int32_t number)
{
    Word word;
    g_snprintf(word.text, sizeof word.text, "%d", number);
    return word;
}

Word scene_file_name(const Scene *scene, int32_t file)
{
    return VIEW_TYPES[scene->view]->matrix_axes ? plain_number(file + 1) : file_name(file);
}

Word scene_rank_name(const Scene *scene, int32_t rank)
{
    return plain_number(VIEW_TYPES[scene->view]->matrix_axes ? scene->size.height - rank
                                                             : rank + 1);
}

uint32_t scene_load(const Scene *scene, Line line, int32_t index)
{
    return attacks_line_load(scene->explorer->board_status.attacks, line, (Square){index, index});
}

char *scene_subject(const Scene *scene)
{
    return VIEW_TYPES[scene->view]->subject(scene);
}
