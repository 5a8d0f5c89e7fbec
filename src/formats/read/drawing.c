/* Grids and mazes in which a space is a square, so that only the column of each sign says which
 * cell it is in. */
#include "blocks.h"

enum { SMALLEST_SIDE = 4 };

#define MAZE_SIGNS " .#ASBEG"

/* The column of the first cell, and how far it is to the next. */
typedef struct {
    int32_t left;
    int32_t pitch;
    int32_t cells;
} Spacing;

static Span text_of(const Item *row)
{
    return (Span){row->text, row->text + strlen(row->text)};
}

bool drawing_is_maze(Item *const *rows, guint count, const GridHints *hints)
{
    bool walls = false;
    bool start = false;
    bool goal = false;
    for (guint i = 0; i < count; i++) {
        if (rows[i]->text == NULL || !span_has_only(text_of(rows[i]), MAZE_SIGNS DIGITS "\t,;")) {
            return false;
        }
        walls |= strchr(rows[i]->text, '#') != NULL;
        start |= strpbrk(rows[i]->text, "AS") != NULL;
        goal |= strpbrk(rows[i]->text, "BEG") != NULL;
    }
    return count > 0 &&
           ((start && goal && (walls || count > 1)) || (hints->options.maze && walls && count > 1));
}

/* The part of a row inside its frame, and the signs in that after any label. */
static Span find_signs(const Item *row, Span *inside)
{
    *inside = text_of(row);
    if (span_count(*inside, '|') == 2) {
        *inside = (Span){strchr(row->text, '|') + 1, strrchr(row->text, '|')};
    }
    return span_trim(*inside, DIGITS " ");
}

/* Dots may mark the squares of one colour, but pieces must all have one sign. */
static bool is_sparse(Item *const *rows, guint count, bool *dotted)
{
    char sign = '\0';
    size_t colour = 2;
    bool spaces = false;
    for (guint i = 0; i < count; i++) {
        Span inside;
        const Span signs = find_signs(rows[i], &inside);
        spaces |= span_has(inside, " ");
        for (const char *at = signs.at; at < signs.end; at++) {
            const size_t here = (i + (size_t)(at - inside.at)) % 2;
            if (*at == '.' && (colour == 2 || colour == here)) {
                colour = here;
            } else if (*at != ' ' &&
                       (*at == '.' || !g_ascii_isgraph(*at) || (sign != '\0' && sign != *at))) {
                return false;
            } else if (*at != ' ') {
                sign = *at;
            }
        }
    }
    *dotted = colour != 2;
    return spaces && sign != '\0' && !char_in(sign, "-_=|+");
}

/* The leftmost and rightmost signs are taken for the first and last files. */
static bool find_spacing(Item *const *rows, guint count, bool dotted, Spacing *spacing)
{
    const int32_t side = (int32_t)count;
    if (side < SMALLEST_SIDE) {
        return false;
    }
    int32_t left = INT32_MAX;
    int32_t right = 0;
    int32_t width = 0;
    for (guint i = 0; i < count; i++) {
        Span inside;
        const Span signs = find_signs(rows[i], &inside);
        if (signs.at < signs.end) {
            left = MIN(left, (int32_t)(signs.at - inside.at));
            right = MAX(right, (int32_t)(signs.end - inside.at) - 1);
        }
        width = MAX(width, (int32_t)span_length(inside));
    }
    if (width == side) {
        *spacing = (Spacing){0, 1, side};
        return true;
    }
    *spacing = (Spacing){left, (right - left) / (side - 1), side};
    /* Room for more cells may be a larger board with a row missing. */
    const bool labelled = span_has_any(text_of(rows[0]), DIGITS);
    const bool snug = dotted
                          ? spacing->pitch == 1
                          : spacing->pitch > 1 && (labelled || width < (side + 1) * spacing->pitch);
    return snug && (right - left) % (side - 1) == 0;
}

/* Returns false if a sign lies between two cells. */
static bool redraw(Item *const *rows, guint count, Spacing spacing, const GridHints *hints,
                   Items *out)
{
    g_autoptr(GPtrArray) drawn = g_ptr_array_new();
    bool sound = true;
    for (guint i = 0; i < count && sound; i++) {
        Item *row = items_add(drawn, ITEM_MARKS, rows[i]->line);
        for (int32_t file = 0; file < spacing.cells; file++) {
            item_add_cell(row, CELL_DOT);
        }
        Span inside;
        const Span signs = find_signs(rows[i], &inside);
        for (const char *at = signs.at; at < signs.end && sound; at++) {
            const int32_t offset = (int32_t)(at - inside.at) - spacing.left;
            sound = *at == ' ' || offset % spacing.pitch == 0;
            if (*at != ' ' && sound) {
                item_cells(row)[offset / spacing.pitch] = CELL_MARK + *at;
            }
        }
    }
    if (sound) {
        grid_mark((Item *const *)drawn->pdata, 0, (BoardSize){spacing.cells, (int32_t)count}, hints,
                  out);
    }
    items_truncate(drawn, 0);
    return sound;
}

/* A maze with no labels. If its corridors are spaces, its rows may have lost those at their ends.
 */
static bool read_maze(Item *const *rows, guint count, const GridHints *hints, Items *out)
{
    int32_t left = INT32_MAX;
    int32_t right = 0;
    size_t written = 0;
    bool packed = false;
    bool dots = false;
    for (guint i = 0; i < count; i++) {
        const Span signs = span_trim(text_of(rows[i]), " ");
        if (!span_has_only(signs, MAZE_SIGNS)) {
            return false;
        }
        dots |= span_has(signs, ".");
        left = MIN(left, (int32_t)(signs.at - rows[i]->text));
        right = MAX(right, (int32_t)(signs.end - rows[i]->text));
        written += span_length(signs);
        packed |= span_has(signs, "##");
    }
    /* One long row above many short ones is no maze, and would take quadratic memory. */
    if ((uint64_t)(right - left) * count > (dots ? 1 : SMALLEST_SIDE) * written) {
        return false;
    }
    return (!packed &&
            redraw(rows, count, (Spacing){left, 2, (right - left + 1) / 2}, hints, out)) ||
           redraw(rows, count, (Spacing){left, 1, right - left}, hints, out);
}

bool drawing_read(Item *const *rows, guint count, const GridHints *hints, Items *out)
{
    if (drawing_is_maze(rows, count, hints)) {
        return read_maze(rows, count, hints, out);
    }
    /* Rules above and below are no rows. */
    while (count > 0 && item_is_filler(rows[0])) {
        rows++;
        count--;
    }
    while (count > 0 && item_is_filler(rows[count - 1])) {
        count--;
    }
    size_t written = 0;
    bool whole_rows = true;
    for (guint i = 0; i < count; i++) {
        if (rows[i]->text == NULL) {
            return false;
        }
        written += strlen(rows[i]->text);
        whole_rows &= hints->size.width > 0 && (int32_t)item_width(rows[i]) == hints->size.width;
    }
    bool dotted = false;
    Spacing spacing;
    return !whole_rows && (uint64_t)count * count <= SMALLEST_SIDE * written &&
           is_sparse(rows, count, &dotted) && find_spacing(rows, count, dotted, &spacing) &&
           redraw(rows, count, spacing, hints, out);
}
