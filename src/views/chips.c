#include "views/chips.h"

#include "views.h"

#include <string.h>

/* A run of an agenda's items that have one key. */
typedef struct {
    const AgendaItem *items;
    uint32_t listed;
    uint32_t length;
    Word caption;
} Layer;

/* Every chip has the same width, so that they stand in columns. */
typedef struct {
    Agenda agenda;
    Layer layers[2];
    uint32_t layer_count;
    int32_t gutter; /* for the captions */
    int32_t pitch;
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
    const int32_t name =
        width_of(square_name((Square){scene->size.width - 1, scene->size.height - 1}));
    const bool brief = width < 6 * (name + 3);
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
    const bool padded = width - strip->gutter >= 10 * (name + 3);
    strip->pitch = name + (padded ? 3 : 1);
    strip->per_row = MAX((width - strip->gutter + 1) / strip->pitch, 1);
}

static int32_t rows_for(const Strip *strip, const Layer *layer)
{
    const int32_t places = (int32_t)layer->listed + (layer->listed < layer->length ? 2 : 0);
    return (places + strip->per_row - 1) / strip->per_row;
}

int32_t chips_rows_wanted(const Scene *scene, bool from_goal, int32_t width)
{
    Strip strip;
    measure(&strip, scene, from_goal, width);
    return MAX(rows_for(&strip, &strip.layers[0]) + rows_for(&strip, &strip.layers[1]),
               CHIPS_LEAST_ROWS);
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

    /* If they do not all fit, a count takes some places in the middle. It is never split. */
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
    for (int32_t i = 0; i < head + tail; i++) {
        const Square square =
            layer->items[i < head ? i : (int32_t)layer->listed - head - tail + i].square;
        add_chip(chips, strip, row, i < head ? i : i + counted,
                 (Chip){.width = strip->pitch - 1,
                        .filled = true,
                        .tint = search_chip_tint(scene, square),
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
