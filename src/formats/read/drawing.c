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
    bool spaces;
    bool dots[2];  /* on each colour of square */
    char sign;     /* the last that is no dot */
    bool mixed;    /* there are others */
    bool walls;    /* two # are side by side */
    bool labelled; /* there are numbers or separators */
} Drawing;

static Span text_of(const Item *row)
{
    return (Span){row->text, row->text + strlen(row->text)};
}

bool drawing_is_maze(const Items *rows, const GridHints *hints)
{
    bool walls = false;
    bool start = false;
    bool goal = false;
    for (guint i = 0; i < rows->len; i++) {
        const Item *row = rows->pdata[i];
        if (row->text == NULL || !span_has_only(text_of(row), MAZE_SIGNS DIGITS "\t,;")) {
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
    const bool framed = span_count(text_of(row), '|') == 2;
    return framed ? (Span){strchr(row->text, '|') + 1, strrchr(row->text, '|')} : text_of(row);
}

/* It stops early at what is plainly no drawing: dots on both colours, outside a maze. */
static Drawing survey(const Items *rows, bool maze)
{
    Drawing drawing = {.left = INT32_MAX};
    for (guint i = 0; i < rows->len && (maze || !drawing.dots[0] || !drawing.dots[1]); i++) {
        const Span inside = find_inside(rows->pdata[i]);
        const Span signs = span_trim(inside, DIGITS " ");
        drawing.width = MAX(drawing.width, (int32_t)span_length(inside));
        drawing.written += maze ? span_length(signs) : span_length(inside);
        drawing.spaces |= span_has(inside, " ");
        drawing.walls |= span_has(signs, "##");
        drawing.labelled |= span_has_any(text_of(rows->pdata[i]), DIGITS "\t,;");
        for (const char *at = signs.at; at < signs.end; at++) {
            const int32_t column = (int32_t)(at - inside.at);
            drawing.left = MIN(drawing.left, column);
            drawing.right = MAX(drawing.right, column);
            if (*at == '.') {
                drawing.dots[(i + (guint)column) % 2] = true;
            } else if (*at != ' ') {
                drawing.mixed |=
                    !g_ascii_isgraph(*at) || (drawing.sign != '\0' && drawing.sign != *at);
                drawing.sign = *at;
            }
        }
    }
    return drawing;
}

/* Reads `width` cells, `pitch` columns apart from `left`. False if a sign lies between two. */
static bool redraw(const Items *rows, int32_t left, int32_t pitch, int32_t width,
                   const GridHints *hints)
{
    g_autoptr(Items) drawn = items_new();
    for (guint i = 0; i < rows->len; i++) {
        Item *row = items_add(drawn, ITEM_MARKS, rows->pdata[i]);
        for (int32_t file = 0; file < width; file++) {
            item_add_cells(row, &(Cell){CELL_DOT}, 1);
        }
        const Span inside = find_inside(rows->pdata[i]);
        const Span signs = span_trim(inside, DIGITS " ");
        for (const char *at = signs.at; at < signs.end; at += 1 + strspn(at + 1, " ")) {
            const int32_t offset = (int32_t)(at - inside.at) - left;
            if (offset % pitch != 0) {
                return false;
            }
            item_cells(row)[offset / pitch] = CELL_MARK + *at;
        }
    }
    grid_mark(drawn, 0, width, hints);
    return true;
}

/* Dots may mark the squares of one colour, but pieces must all have one sign. The leftmost and
 * rightmost signs are taken for the first and last files. */
static bool read_sparse(const Items *rows, const GridHints *hints)
{
    const Drawing grid = survey(rows, false);
    const int32_t side = (int32_t)rows->len;
    if (side < SMALLEST_SIDE || size_area(square_size(side)) > SMALLEST_SIDE * grid.written ||
        !grid.spaces || grid.mixed || (grid.dots[0] && grid.dots[1]) ||
        strchr("-_=|+", grid.sign) != NULL) {
        return false;
    }
    if (grid.width == side) {
        return redraw(rows, 0, 1, side, hints);
    }
    /* Room for more cells may be a larger board with a row missing. */
    const int32_t pitch = (grid.right - grid.left) / (side - 1);
    const bool snug = grid.dots[0] || grid.dots[1]
                          ? pitch == 1
                          : pitch > 1 && (grid.labelled || grid.width < (side + 1) * pitch);
    return snug && (grid.right - grid.left) % (side - 1) == 0 &&
           redraw(rows, grid.left, pitch, side, hints);
}

bool drawing_read(const Items *rows, const GridHints *hints)
{
    if (drawing_is_maze(rows, hints)) {
        /* One long row above many short ones is no maze, and would take quadratic memory. But where
         * corridors are spaces, rows may have lost their last ones. */
        const Drawing maze = survey(rows, true);
        const int32_t width = maze.right + 1 - maze.left;
        const uint64_t most = (maze.dots[0] || maze.dots[1] ? 1 : SMALLEST_SIDE) * maze.written;
        return !maze.labelled && (uint64_t)width * rows->len <= most &&
               ((!maze.walls && redraw(rows, maze.left, 2, (width + 1) / 2, hints)) ||
                redraw(rows, maze.left, 1, width, hints));
    }
    /* Rules above and below are no rows. */
    guint first = rows->len;
    guint end = 0;
    bool whole_rows = hints->size.width > 0;
    for (guint i = 0; i < rows->len; i++) {
        const Item *row = rows->pdata[i];
        if (row->text == NULL) {
            return false;
        }
        if (!item_is_filler(row)) {
            first = MIN(first, i);
            end = i + 1;
            whole_rows &= (int32_t)item_width(row) == hints->size.width;
        }
    }
    g_autoptr(Items) inner = items_slice(rows, first, end);
    return !whole_rows && read_sparse(inner, hints);
}
