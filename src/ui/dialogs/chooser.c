#include "chooser.h"

#include "../box.h"
#include "../state.h"

#include <string.h>

enum { LEAST_WIDTH = 40, MOST_WIDTH = 66, MOST_ROWS = 30, LONGEST_TYPED = 40, PREVIEW_GAP = 2 };

/* Whether every word that was typed starts a word of the entry. */
static bool matches(const Entry *entry, const char *typed)
{
    g_autofree char *text = g_strjoin(" ", entry->label, entry->detail, entry->command, NULL);
    return entry->command != NULL && g_str_match_string(typed, text, TRUE);
}

/* Goes that many entries down or up, passing over headings and stopping at either end. */
static void move_selection(Chooser *chooser, int32_t count)
{
    const int32_t step = count < 0 ? -1 : 1;
    for (int32_t i = (int32_t)chooser->selected + step;
         count != 0 && i >= 0 && i < (int32_t)chooser->entries->len; i += step) {
        if (entries_at(chooser->entries, (guint)i)->command != NULL) {
            chooser->selected = (guint)i;
            count -= step;
        }
    }
}

/* Makes the list again for what has been typed, and selects the entry in use or else the first. */
static void fill(Ui *ui)
{
    Chooser *chooser = &ui->chooser;
    Entries *entries = g_array_set_size(chooser->entries, 0);
    const char *typed = chooser->typed->str;
    if (chooser->topic->offer_typed != NULL) {
        chooser->topic->offer_typed(typed, entries);
    }
    if (entries->len == 0) {
        chooser->topic->fill(ui, entries);
        for (guint i = entries->len; *typed != '\0' && i-- > 0;) {
            if (!matches(entries_at(entries, i), typed)) {
                g_array_remove_index(entries, i);
            }
        }
    }
    chooser->first = 0;
    chooser->selected = entries->len > 0 && entries_at(entries, 0)->command == NULL ? 1 : 0;
    for (guint i = 0; *typed == '\0' && i < entries->len; i++) {
        chooser->selected = entries_at(entries, i)->current ? i : chooser->selected;
    }
}

void chooser_open(Ui *ui, const Topic *topic)
{
    Chooser *chooser = &ui->chooser;
    chooser_close(chooser);
    *chooser = (Chooser){.topic = topic, .typed = g_string_new(NULL), .entries = entries_new()};
    fill(ui);
    chooser->width = CLAMP(list_width(&ui->canvas, chooser->entries), LEAST_WIDTH, MOST_WIDTH);
    chooser->rows = CLAMP((int32_t)chooser->entries->len, 1, MOST_ROWS);
}

void chooser_close(Chooser *chooser)
{
    if (chooser->topic != NULL) {
        g_string_free(chooser->typed, TRUE);
        g_array_unref(chooser->entries);
    }
    *chooser = (Chooser){0};
}

static const Entry *selected_entry(const Chooser *chooser)
{
    return chooser->selected < chooser->entries->len
               ? entries_at(chooser->entries, chooser->selected)
               : NULL;
}

static const Entry *press(Ui *ui, const char *key)
{
    Chooser *chooser = &ui->chooser;
    GString *typed = chooser->typed;
    const int32_t page = MAX(chooser->list.height * 2 / 3, 1);
    const struct {
        const char *key;
        int32_t count;
    } moves[] = {{"Down", 1},          {"Tab", 1},        {"Ctrl-N", 1},      {"Up", -1},
                 {"Shift-Tab", -1},    {"Ctrl-P", -1},    {"PageDown", page}, {"PageUp", -page},
                 {"Home", -INT32_MAX}, {"End", INT32_MAX}};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (g_str_equal(key, moves[i].key)) {
            move_selection(chooser, moves[i].count);
        }
    }
    const char *character = g_str_equal(key, "Space") ? " " : key;
    if (g_str_equal(key, "Enter")) {
        return selected_entry(chooser);
    }
    if (g_str_equal(key, "Esc")) {
        chooser_close(chooser);
    } else if (g_str_equal(key, "Backspace") && typed->len > 0) {
        g_string_truncate(typed, (gsize)(g_utf8_prev_char(typed->str + typed->len) - typed->str));
        fill(ui);
    } else if (g_utf8_strlen(character, -1) == 1 && typed->len < LONGEST_TYPED) {
        g_string_append(typed, character);
        fill(ui);
    }
    return NULL;
}

static const Entry *click(Chooser *chooser, int32_t x, int32_t y)
{
    const guint index = chooser->first + (guint)(y - chooser->list.y);
    if (!rect_contains(chooser->box, x, y)) {
        chooser_close(chooser);
    } else if (rect_contains(chooser->list, x, y) && index < chooser->entries->len &&
               entries_at(chooser->entries, index)->command != NULL) {
        return entries_at(chooser->entries, index);
    }
    return NULL;
}

const Entry *chooser_handle(Ui *ui, const Event *event)
{
    if (event->kind == EVENT_KEY) {
        return press(ui, event->text);
    }
    if (event->kind == EVENT_PRESS) {
        return click(&ui->chooser, event->x, event->y);
    }
    if (event->kind == EVENT_WHEEL) {
        move_selection(&ui->chooser, event->scroll_y);
    }
    return NULL;
}

/* Keeps the selection in sight, with a row beyond it where there is room. */
static void scroll(Chooser *chooser)
{
    const int32_t rows = chooser->list.height;
    const int32_t selected = (int32_t)chooser->selected;
    const int32_t margin = rows > 2;
    int32_t first = MIN((int32_t)chooser->first, selected - margin);
    first = MAX(first, selected + margin + 1 - rows);
    chooser->first = (guint)MAX(0, MIN(first, (int32_t)chooser->entries->len - rows));
}

static void draw_scroll_bar(Canvas *canvas, const Chooser *chooser)
{
    const int32_t rows = chooser->list.height;
    const int32_t hidden = (int32_t)chooser->entries->len - rows;
    if (hidden <= 0) {
        return;
    }
    const int32_t length = MAX(1, rows * rows / (int32_t)chooser->entries->len);
    const int32_t top = chooser->list.y + (int32_t)chooser->first * (rows - length) / hidden;
    canvas_fill(canvas, (Rect){chooser->box.x + chooser->box.width - 1, top, 1, length}, U'█',
                style_on_paper(INK_ACCENT, false));
}

static void draw_typed(Canvas *canvas, Rect row, const Chooser *chooser)
{
    g_autofree char *typed = text_printable(chooser->typed->str);
    canvas_put(canvas, row.x, row.y, U'›', style_on_paper(INK_ACCENT, true));
    canvas->caret_x =
        canvas_text(canvas, row.x + 2, row.y, row.width - 2, typed, style_on_paper(INK_TEXT, true));
    canvas->caret_y = row.y;
    if (*typed == '\0') {
        canvas_text(canvas, row.x + 3, row.y, row.width - 3, chooser->topic->advice,
                    style_on_paper(INK_FAINT, false));
    }
}

void chooser_draw(Ui *ui)
{
    enum { TYPED_ROWS = 2 };
    Canvas *canvas = &ui->canvas;
    Chooser *chooser = &ui->chooser;
    const Topic *topic = chooser->topic;
    const bool previewed =
        topic->preview != NULL &&
        canvas->width >= chooser->width + PREVIEW_GAP + PREVIEW_COLUMNS + BOX_COLUMNS &&
        canvas->height >= PREVIEW_ROWS + TYPED_ROWS + 2 * BOX_ROWS;
    const int32_t beside = previewed ? PREVIEW_GAP + PREVIEW_COLUMNS : 0;
    const int32_t rows = previewed ? MAX(chooser->rows, PREVIEW_ROWS) : chooser->rows;
    chooser->box =
        box_centred(canvas, chooser->width + beside + BOX_COLUMNS, rows + TYPED_ROWS + BOX_ROWS);
    const Rect inside = box_draw(canvas, chooser->box, topic->title, INK_ACCENT);
    box_footer(canvas, chooser->box, "↑ ↓ move   Enter chooses   Esc closes");
    draw_typed(canvas, inside, chooser);

    chooser->list =
        (Rect){inside.x, inside.y + TYPED_ROWS, inside.width - beside, inside.height - TYPED_ROWS};
    scroll(chooser);
    list_draw(canvas, chooser->list, chooser->entries, chooser->first, chooser->selected);
    draw_scroll_bar(canvas, chooser);
    if (selected_entry(chooser) == NULL) {
        canvas_text(canvas, inside.x + 2, chooser->list.y, inside.width - 2,
                    chooser->typed->len > 0 ? "Nothing matches." : "There is nothing here yet.",
                    style_on_paper(INK_FAINT, false));
    } else if (previewed) {
        topic->preview(canvas, inside.x + inside.width - PREVIEW_COLUMNS, chooser->list.y,
                       selected_entry(chooser));
    }
}
