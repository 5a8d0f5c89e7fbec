/* The legend: an entry for each kind of square that is on the board, in the view's own words. */
#include "views.h"

#include <string.h>

enum {
    SAMPLES = 40, /* a board with a longer side than this is sampled, and not looked at whole */
    MOST_LANDMARKS = 200,
    LONGEST_WITH_LINKS = 200, /* the side of the largest board whose lines get entries */
    LARGEST_LABEL = 9,        /* a sample has room for one digit */
    SHORT_MEANING = 11,       /* two entries of up to this many characters can share a row */
};

typedef struct {
    Spot sample;
    const char *meaning;
    LinkKind link;
} Key;

static void add_key(GArray *keys, Key key)
{
    for (guint i = 0; i < keys->len; i++) {
        if (g_str_equal(g_array_index(keys, Key, i).meaning, key.meaning)) {
            return;
        }
    }
    g_array_append_val(keys, key);
}

static void look_at(const Scene *scene, Square square, GArray *keys)
{
    Spot spot = scene_spot(scene, square);
    /* A highlight means whatever its author says. */
    if (tint_is_highlight(spot.tint)) {
        return;
    }
    static const char *const HINTS[TINT_KINDS] = {
        [TINT_REGION] = "look here", [TINT_REASON] = "the reason"};
    const char *meaning = HINTS[spot.tint];
    if (meaning != NULL) {
        spot = (Spot){.tint = spot.tint};
    } else {
        meaning = VIEW_TYPES[scene->view]->meaning(scene, &spot);
    }
    if (meaning != NULL) {
        spot.dark = false;
        spot.label = MIN(spot.label, LARGEST_LABEL);
        /* Lines have entries of their own. */
        spot.mark = spot.mark >= MARK_RANK && spot.mark <= MARK_FALLING ? MARK_NONE : spot.mark;
        add_key(keys, (Key){.sample = spot, .meaning = meaning});
    }
}

static void look_at_links(const Scene *scene, GArray *keys)
{
    static const char *const MEANINGS[LINK_KINDS] = {
        [LINK_CONFLICT] = "an attack",  [LINK_PAIR] = "a pair",      [LINK_PATH] = "the path",
        [LINK_ROUTE] = "to the cursor", [LINK_MOVE] = "being tried", [LINK_TREE] = "from a parent",
        [LINK_TOUR] = "the tour",
    };
    g_autoptr(GArray) links = scene_links(scene);
    for (guint i = 0; i < links->len; i++) {
        const LinkKind kind = g_array_index(links, Link, i).kind;
        if (MEANINGS[kind] != NULL) {
            add_key(keys, (Key){{.tint = TINT_ATTACKED, .mark = MARK_RANK}, MEANINGS[kind], kind});
        }
    }
}

/* Looks at a grid of squares that starts at the corner and has that spacing. */
static void look_over(const Scene *scene, Square corner, int32_t spacing, GArray *keys)
{
    const int32_t files = MIN(scene->size.width, corner.file + SAMPLES * spacing);
    const int32_t ranks = MIN(scene->size.height, corner.rank + SAMPLES * spacing);
    for (int32_t rank = corner.rank; rank < ranks; rank += spacing) {
        for (int32_t file = corner.file; file < files; file += spacing) {
            look_at(scene, (Square){file, rank}, keys);
        }
    }
}

/* Small things are likeliest to be near the focus, or to be landmarks. */
static void look_closely(const Scene *scene, GArray *keys)
{
    const Square corner = {scene->focus.file - SAMPLES / 2, scene->focus.rank - SAMPLES / 2};
    look_over(scene, square_clamp(corner, scene->size), 1, keys);
    g_autoptr(Squares) landmarks = scene_landmarks(scene);
    for (guint i = landmarks->len - MIN(landmarks->len, MOST_LANDMARKS); i < landmarks->len; i++) {
        look_at(scene, squares_at(landmarks, i), keys);
    }
}

/* The short entries come first, and otherwise the order is that of the alphabet, so that it does
 * not depend on where the squares are. */
static int compare_keys(const void *first, const void *second)
{
    const Key *a = first;
    const Key *b = second;
    const size_t a_length = strlen(a->meaning);
    const size_t b_length = strlen(b->meaning);
    if ((a_length > SHORT_MEANING) != (b_length > SHORT_MEANING)) {
        return a_length > b_length ? 1 : -1;
    }
    return strcmp(a->meaning, b->meaning);
}

void notes_legend(const Scene *scene, GArray *notes)
{
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(Key));
    const int32_t spacing = (size_longer_side(scene->size) + SAMPLES - 1) / SAMPLES;
    look_over(scene, (Square){0, 0}, spacing, keys);
    if (spacing > 1) {
        look_closely(scene, keys);
    }
    if (spacing > 0 && size_longer_side(scene->size) <= LONGEST_WITH_LINKS) {
        look_at_links(scene, keys);
    }
    g_array_sort(keys, compare_keys);
    for (guint i = 0; i < keys->len; i++) {
        const Key *key = &g_array_index(keys, Key, i);
        notes_key(notes, key->sample, key->meaning)->link = key->link;
    }
}
