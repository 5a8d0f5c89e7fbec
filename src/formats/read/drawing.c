/* Grids and mazes in which a space is a square, so that only the column of each sign says which
 * cell it is in. */
#include "blocks.h"

enum { SMALLEST_SIDE = 4 };

#define MAZE_SIGNS " .#ASBEG"

/* Where the signs of some rows are, in columns from their frame, and what they are. */
typedef struct {
    int32_t left;
    int32_t right;
    int32_t width; /* of the longest row, with its spaces */
    uint64_t written;
    uint64_t shades; /* how many signs are dots or shades */
    bool spaces;
    char sign;     /* the last that is no shading */
    bool mixed;    /* there are several such kinds */
    bool walls;    /* two # are side by side */
    bool labelled; /* there are numbers or separators */
} Drawing;

static bool is_shading(const char *at)
{
    return *at == '.' || g_str_has_prefix(at, "░") || g_str_has_prefix(at, "▒");
}

bool drawing_is_maze(const Items *rows, const GridHints *hints)
{
    bool walls = false;
    bool start = false;
    bool goal = false;
    for (guint i = 0; i < rows->len; i++) {
        const Item *row = rows->pdata[i];
        if (row->text == NULL ||
            !span_has_only(span_of_string(row->text), MAZE_SIGNS DIGITS "\t,;")) {
            return false;
        }
        walls |= strchr(row->text, '#') != NULL;
        start |= strpbrk(row->text, "AS") != NULL;
        goal |= strpbrk(row->text, "BEG") != NULL;
    }
    return (start && goal && (walls || rows->len > 1)) ||
           (hints->options->maze && walls && rows->len > 1);
}

/* The part of a row inside its frame. */
static Span find_inside(const Item *row)
{
    const Span text = span_of_string(row->text);
    return span_count(text, '|') == 2 ? (Span){strchr(text.at, '|') + 1, strrchr(text.at, '|')}
                                      : text;
}

static Drawing survey(const Items *rows, bool maze)
{
    Drawing drawing = {.left = INT32_MAX};
    for (guint i = 0; i < rows->len && (maze || !drawing.mixed); i++) {
        const Span inside = find_inside(rows->pdata[i]);
        const Span signs = span_trim(inside, DIGITS " ");
        drawing.written += maze ? span_length(signs) : span_length(inside);
        drawing.spaces |= span_has(inside, " ");
        drawing.walls |= span_has(signs, "##");
        drawing.labelled |= span_has_any(span_of_string(items_at(rows, i)->text), DIGITS "\t,;");
        int32_t column = (int32_t)(signs.at - inside.at);
        for (const char *at = signs.at; at < signs.end;
             at = g_utf8_offset_to_pointer(at, 1), column++) {
            drawing.left = MIN(drawing.left, column);
            drawing.right = MAX(drawing.right, column);
            if (is_shading(at)) {
                drawing.shades++;
            } else if (*at != ' ') {
                drawing.mixed |=
                    !g_ascii_isgraph(*at) || (drawing.sign != '\0' && drawing.sign != *at);
                drawing.sign = *at;
            }
        }
        drawing.width = MAX(drawing.width, column + (int32_t)(inside.end - signs.end));
    }
    return drawing;
}

/* Reads `width` cells, each of `pitch` columns, from the column `left`. A sign must be at the start
 * of its cell, unless `shaded` says that shading fills the cells of one colour and no others. */
static bool redraw(const Items *rows, int32_t left, int32_t pitch, int32_t width, bool shaded,
                   const GridHints *hints)
{
    g_autoptr(Items) drawn = items_new();
    bool colours[2] = {false, false};
    for (guint i = 0; i < rows->len; i++) {
        Item *row = items_add(drawn, ITEM_MARKS, rows->pdata[i]);
        for (int32_t file = 0; file < width; file++) {
            item_add_cells(row, &(Cell){CELL_DOT}, 1);
        }
        const Span inside = find_inside(rows->pdata[i]);
        const Span signs = span_trim(inside, DIGITS " ");
        int32_t offset = (int32_t)(signs.at - inside.at) - left;
        for (const char *at = signs.at; at < signs.end;
             at = g_utf8_offset_to_pointer(at, 1), offset++) {
            Cell *cell = &item_cells(row)[offset / pitch];
            if (*at != ' ' && (shaded ? *cell != CELL_DOT && !is_shading(at) : offset % pitch)) {
                return false;
            }
            colours[(i + (guint)(offset / pitch)) % 2] |= is_shading(at);
            *cell = *at == ' ' || is_shading(at) ? *cell : CELL_MARK + *at;
        }
        if (shaded && colours[0] && colours[1]) {
            return false;
        }
    }
    grid_mark(drawn, 0, width, hints);
    return true;
}

/* The squares of one colour may be shaded, but pieces must all have one sign. The leftmost and
 * rightmost signs are taken for the first and last files. */
static bool read_sparse(const Items *rows, const GridHints *hints)
{
    const Drawing grid = survey(rows, false);
    const int32_t side = (int32_t)rows->len;
    if (side < SMALLEST_SIDE || size_area(square_size(side)) > SMALLEST_SIDE * grid.written ||
        !grid.spaces || grid.mixed || strchr("-_=|+", grid.sign) != NULL) {
        return false;
    }
    const bool shaded = grid.shades > 0;
    if (grid.width == side) {
        return redraw(rows, 0, 1, side, shaded, hints);
    }
    const int32_t reach = grid.right - grid.left;
    const int32_t pitch = shaded ? reach / side + 1 : reach / (side - 1);
    const bool even = reach == (side - 1) * pitch || (shaded && reach + 1 == side * pitch);
    /* Room for more cells may be a larger board with a row missing. A few dots are no shading. */
    const bool snug = shaded ? pitch == 1 || 4 * grid.shades >= size_area(square_size(side))
                             : pitch > 1 && (grid.labelled || grid.width < (side + 1) * pitch);
    return even && snug && redraw(rows, grid.left, pitch, side, shaded, hints);
}

bool drawing_read(const Items *rows, const GridHints *hints)
{
    if (drawing_is_maze(rows, hints)) {
        /* One long row above many short ones is no maze, and would take quadratic memory. But where
         * corridors are spaces, rows may have lost their last ones. */
        const Drawing maze = survey(rows, true);
        const int32_t width = maze.right + 1 - maze.left;
        const uint64_t most = (maze.shades > 0 ? 1 : SMALLEST_SIDE) * maze.written;
        return !maze.labelled && (uint64_t)width * rows->len <= most &&
               ((!maze.walls && redraw(rows, maze.left, 2, (width + 1) / 2, false, hints)) ||
                redraw(rows, maze.left, 1, width, false, hints));
    }
    /* Rules above and below are no rows. Rows that have all their cells need no drawing. */
    const int32_t width = hints->size.width > 0 ? hints->size.width : (int32_t)rows->len;
    guint first = rows->len;
    guint end = 0;
    bool whole_rows = true;
    for (guint i = 0; i < rows->len; i++) {
        const Item *row = rows->pdata[i];
        if (row->text == NULL) {
            return false;
        }
        if (!item_is_filler(row)) {
            first = MIN(first, i);
            end = i + 1;
            whole_rows &= (int32_t)item_width(row) == width;
        }
    }
    g_autoptr(Items) inner = items_slice(rows, first, end);
    return !whole_rows && read_sparse(inner, hints);
}
