#include "views/chips.h"

#include <string.h>

/* A run of an agenda's items that have one key. */
typedef struct {
    const AgendaItem *items;
    uint32_t listed;
    uint32_t length;
    Word caption;
} Layer;

/* An agenda, measured for a width. Every chip is as wide as the longest name of a square on the
 * board, so that the chips stand in columns. */
typedef struct {
    Agenda agenda;
    Layer layers[2];
    uint32_t layer_count;
    int32_t gutter; /* the columns that the captions take, left of the chips */
    int32_t pitch;  /* from the start of one chip to the start of the next */
    int32_t per_row;
} Strip;

static Word caption_of(const Search *search, const AgendaItem *item, bool brief)
{
    const SearchKind *kind = search_kind(search);
    Word word = {""};
    if (kind->by_layers) {
        g_snprintf(word.text, sizeof word.text, brief ? "%d" : "%d move%s", item->key,
                   plural((uint64_t)item->key));
    } else if (kind->moves_knight && search_estimate(search, item->square) >= 0) {
        g_snprintf(word.text, sizeof word.text, brief ? "%d" : "key %d", item->key);
    } else if (kind->depth_first && !brief) {
        g_strlcpy(word.text, "top", sizeof word.text);
    }
    return word;
}

static int32_t width_of(Word word)
{
    return (int32_t)strlen(word.text);
}

/* Leaves out a square that the line of pseudocode on show has yet to add. */
static void hide_square(Agenda *agenda, Square square)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < agenda->listed; i++) {
        if (!square_equal(agenda->items[i].square, square)) {
            agenda->items[kept] = agenda->items[i];
            agenda->items[kept].place -= i - kept;
            kept++;
        }
    }
    agenda->listed = kept;
}

static void measure(Strip *strip, const Scene *scene, bool from_goal, int32_t width)
{
    *strip = (Strip){.agenda = search_agenda(scene->search, from_goal)};
    Agenda *agenda = &strip->agenda;
    hide_square(agenda, scene->hidden);
    const int32_t name = width_of(square_name(square_far_corner(scene->size)));
    /* Captions are spelled out, and names get a space on each side, if this many chips then fit. */
    enum { CHIPS_WITH_FULL_CAPTIONS = 6, CHIPS_WITH_PADDING = 10 };
    const int32_t padded_pitch = name + 3;
    const bool brief = width < CHIPS_WITH_FULL_CAPTIONS * padded_pitch;
    for (uint32_t i = 0; i < agenda->listed; i++) {
        const AgendaItem *item = &agenda->items[i];
        if (i == 0 || item->key != item[-1].key) {
            strip->layers[strip->layer_count++] =
                (Layer){item, .caption = caption_of(scene->search, item, brief)};
        }
        Layer *layer = &strip->layers[strip->layer_count - 1];
        layer->length = item->place + 1 - layer->items->place;
        layer->listed++;
        /* One spare column keeps the chips still when "1 move" becomes "2 moves". */
        strip->gutter =
            MAX(strip->gutter, width_of(layer->caption) + 1 + (!brief && item->key == 1));
    }
    const bool padded = width - strip->gutter >= CHIPS_WITH_PADDING * padded_pitch;
    strip->pitch = padded ? padded_pitch : name + 1;
    strip->per_row = MAX((width - strip->gutter + 1) / strip->pitch, 1);
}

static int32_t rows_for(const Strip *strip, const Layer *layer)
{
    enum { PLACES_FOR_COUNT = 2 };
    const int32_t places =
        (int32_t)layer->listed + (layer->listed < layer->length ? PLACES_FOR_COUNT : 0);
    return (places + strip->per_row - 1) / strip->per_row;
}

int32_t chips_rows_wanted(const Scene *scene, bool from_goal, int32_t width)
{
    Strip strip;
    measure(&strip, scene, from_goal, width);
    return MAX(rows_for(&strip, &strip.layers[0]) + rows_for(&strip, &strip.layers[1]),
               CHIPS_LEAST_ROWS);
}

/* A knight's chip has the colour of its square. A piece's chip says whether it is on a stack, or
 * else waits to be repaired. */
static Tint tint_of_chip(const Scene *scene, Square square)
{
    const SearchKind *kind = search_kind(scene->search);
    if (kind->moves_knight) {
        return scene_spot(scene, square).tint;
    }
    return kind->depth_first ? TINT_CURRENT : TINT_CONFLICT;
}

static void add_chip(GArray *chips, const Strip *strip, int32_t row, int32_t place, Chip chip)
{
    chip.row = row + place / strip->per_row;
    chip.column = strip->gutter + place % strip->per_row * strip->pitch;
    g_array_append_val(chips, chip);
}

static void add_layer(GArray *chips, const Scene *scene, const Strip *strip, const Layer *layer,
                      int32_t row, int32_t rows)
{
    const Chip caption = {.row = row, .width = width_of(layer->caption), .text = layer->caption};
    g_array_append_val(chips, caption);

    /* If the squares do not all fit, `head` of them come first and `tail` of them last. A count of
     * the rest takes `counted` places in between, and is never split between two rows. */
    const int32_t places = rows * strip->per_row;
    int32_t head = (int32_t)layer->listed;
    int32_t tail = 0;
    int32_t counted = 0;
    if (layer->listed < layer->length || head > places) {
        counted = (width_of(number_name(layer->length)) + 1 + strip->pitch) / strip->pitch;
        const int32_t shown = CLAMP(places - counted, 2, (int32_t)layer->listed);
        head = (shown + 1) / 2;
        tail = shown - head;
        if (rows > 1 && head % strip->per_row + counted > strip->per_row) {
            head = MAX(head - head % strip->per_row + strip->per_row - counted, 0);
        }
        Chip count = {.width = counted * strip->pitch - 1};
        g_snprintf(count.text.text, sizeof count.text.text, "+%.30s",
                   number_name(layer->length - (uint32_t)(head + tail)).text);
        add_chip(chips, strip, row, head, count);
    }
    const int32_t left_out = (int32_t)layer->listed - head - tail;
    for (int32_t i = 0; i < head + tail; i++) {
        const Square square = layer->items[i < head ? i : i + left_out].square;
        add_chip(chips, strip, row, i < head ? i : i + counted,
                 (Chip){.width = strip->pitch - 1,
                        .filled = true,
                        .tint = tint_of_chip(scene, square),
                        .text = square_name(square)});
    }
}

GArray *chips_lay_out(const Scene *scene, bool from_goal, int32_t width, int32_t rows)
{
    GArray *chips = g_array_new(FALSE, FALSE, sizeof(Chip));
    Strip strip;
    measure(&strip, scene, from_goal, width);
    if (strip.layer_count == 0) {
        const Chip empty = {.width = 5, .text = {"empty"}};
        return g_array_append_val(chips, empty);
    }
    /* Each layer gets half of the rows, and any that the other does not need. */
    const int32_t for_second = MIN(rows_for(&strip, &strip.layers[1]), rows / 2);
    const int32_t first = MIN(rows_for(&strip, &strip.layers[0]), rows - for_second);
    add_layer(chips, scene, &strip, &strip.layers[0], 0, first);
    if (strip.layer_count == 2) {
        add_layer(chips, scene, &strip, &strip.layers[1], first, rows - first);
    }
    return chips;
}
